/// What a table says when cells cannot be copied or changed. It is the `cells` part of ``ListStrings``.
///
/// The errors for numbers, money and choices are the ``FormMessages``. Rows and lines are counted from one.
public struct CellMessages: Sendable {
  /// Names the cell that has kept several from being changed, with the start of its text and the cause.
  public var inCell: @Sendable (_ row: Int, _ column: String, _ text: String, _ cause: String) -> String = {
    "Nothing was changed. Row \($0), \($1)\($2.isEmpty ? "" : ", “\($2)”"): \($3)"
  }
  /// The cause in a column that only shows its values.
  public var notEditable: String = "This column cannot be edited."
  /// The cause for a paste that has more lines than there are rows from its first cell on.
  public var pastLastRow: @Sendable (_ lines: Int, _ rows: Int) -> String = {
    "The text has \($0) lines, and from here the table has room for \($1)."
  }
  /// The cause for a paste that has more values in a line than there are columns from its first cell on.
  public var pastLastColumn: @Sendable (_ values: Int, _ columns: Int) -> String = {
    "The text has \($0) columns, and from here the table has room for \($1)."
  }
  /// The cause for a paste whose lines differ in their numbers of values.
  public var unevenLine: @Sendable (_ line: Int, _ count: Int, _ first: Int) -> String = {
    "Line \($0) of the text has \($1) \($1 == 1 ? "value" : "values"), and the first has \($2)."
  }
  /// The cause in a row that an edit could not tell from another.
  public var repeatedID: String = "Another row has the same id, so this one cannot be edited."
  /// The cause for text that is no date.
  public var notADate: @Sendable (_ example: String) -> String = { "Enter a date, such as \($0)." }
  /// The cause for text that is no time of day.
  public var notATime: @Sendable (_ example: String) -> String = { "Enter a time, such as \($0)." }
  /// The cause for a date in a foreign form, whose day and month could be either way round.
  public var dayOrMonth: @Sendable (_ example: String) -> String = {
    "The day and the month could be either way round. Write the date as in \($0)."
  }
  /// The cause for text that is neither on nor off.
  public var notASwitch: String = "Enter TRUE or FALSE."
  /// What is said of a copy or a change of more cells than the limit.
  public var tooManyCells: @Sendable (_ limit: Int) -> String = {
    "No more than \($0.formatted()) cells can be copied or changed at once."
  }
  /// What is said of a paste while the clipboard has no text.
  public var nothingToPaste: String = "The clipboard has no text."
  /// What is said when the selected cells have left the table.
  public var cellsGone: String = "The selected cells are no longer there. Select others."
  /// What is said when a row has left the table while it was being edited.
  public var rowGone: @Sendable (_ text: String) -> String = {
    "The row is no longer in the table, so “\($0)” was not saved."
  }

  /// Creates the English messages.
  public init() {}
}
