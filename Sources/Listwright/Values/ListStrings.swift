import Foundation

/// Every word that a list, a table or a form supplies itself. They are English until you replace them.
///
/// ```swift
/// list.strings.loading = "Wird geladen …"
/// list.strings.forms.required = "Dieses Feld ist nötig."
/// ```
public struct ListStrings: Sendable {
  /// What assistive technologies call the action that moves an item one place towards the start.
  public var moveUp: String = "Move up"
  /// What they call the action that moves it towards the end.
  public var moveDown: String = "Move down"
  /// What they call the action that moves a node of an outline into the branch before it.
  public var indent: String = "Indent"
  /// What they call the action that moves it out of its parent.
  public var outdent: String = "Outdent"
  /// The title of the action that `onDelete` gives.
  public var delete: String = "Delete"
  /// What assistive technologies call the list's index.
  public var sectionIndex: String = "Section index"
  /// The text of a row that is being loaded, and of a menu that waits for such rows.
  public var loading: String = "Loading…"
  /// The text of a row that has failed to load.
  public var notLoaded: String = "Not loaded"
  /// The text of the row that a section shows when its loader has failed.
  public var retry: String = "Not loaded. Try again"

  /// What the find bar's empty field says.
  public var find: String = "Find"
  /// The find bar's button for the match before.
  public var previousMatch: String = "Previous Match"
  /// Its button for the match after.
  public var nextMatch: String = "Next Match"
  /// Its button that closes it.
  public var closeFindBar: String = "Close Find Bar"
  /// What it says when no row has the text.
  public var noMatches: String = "No matches"
  /// What it says of the current match, which is counted from one.
  public var matchNumber: @Sendable (_ number: Int, _ count: Int) -> String = {
    "\($0.formatted()) of \($1.formatted())"
  }
  /// What it adds when some rows could not be searched.
  public var onlyLoadedRows: String = "Only the loaded rows were searched."

  /// The menu entry that sorts by a column, least first. Assistive technologies call that order so too.
  public var ascending: String = "Ascending"
  /// The menu entry that sorts by a column, greatest first. Assistive technologies call that order so too.
  public var descending: String = "Descending"
  /// The menu entry that moves a column towards the leading side.
  public var moveEarlier: String = "Move Earlier"
  /// The menu entry that moves a column towards the trailing side.
  public var moveLater: String = "Move Later"
  /// The menu entry that widens a column.
  public var wider: String = "Wider"
  /// The menu entry that narrows a column.
  public var narrower: String = "Narrower"
  /// The menu entry that fits a column to the cells in view.
  public var fit: String = "Fit to Contents"
  /// The menu entry that hides a column.
  public var hide: String = "Hide Column"
  /// The submenu that lists every column.
  public var columns: String = "Columns"
  /// The menu entry that undoes every change of order, width and visibility.
  public var reset: String = "Reset Columns"
  /// What assistive technologies call the arrow of a collapsed row.
  public var expand: String = "Expand"
  /// What assistive technologies call the arrow of an expanded row.
  public var collapse: String = "Collapse"
  /// What comes before the number of columns that do not fit, in a list that cannot scroll sideways to them.
  public var cutOff: String = "Columns cut off"

  /// What a table says when cells cannot be copied or changed.
  public var cells: CellMessages = CellMessages()
  /// The errors and labels of forms.
  public var forms: FormMessages = FormMessages()

  /// Creates the English words.
  public init() {}
}
