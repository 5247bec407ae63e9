import Observation

/// What a table keeps of the cells that the user is working on. Their rows are kept by the list's cursor.
///
/// Only the lines that the cursor has a row in observe it.
@MainActor @Observable
final class CellEditing {
  /// The columns of the range, by id. A column that is moved or shown among them does not join them.
  struct Columns: Equatable {
    /// The one that keys act on.
    let current: String
    /// The one to which the range was last extended.
    let end: String
    let all: Set<String>
  }

  /// Until the user has chosen any, it is nil and stands for the first column.
  var columns: Columns?
  /// The text that is being edited. It counts only while the cursor is editing.
  var draft: CellDraft?
  /// Why the last thing that the user tried was not done.
  var message: String?
  var history: EditHistory = EditHistory()
  /// The cursor of the list that last had input for the table.
  @ObservationIgnored weak var cursor: RowCursor?

  /// The most cells that are copied or changed at once.
  nonisolated static var cellLimit: Int { 1_000_000 }

  /// The positions of the range's columns among those that show.
  func indices(in arrangement: ColumnArrangement) -> [Int] {
    arrangement.columns.indices.filter { columns?.all.contains(arrangement.columns[$0].spec.id) ?? ($0 == 0) }
  }

  /// The position of the column that keys act on, unless that has been hidden or removed.
  func currentIndex(in arrangement: ColumnArrangement) -> Int? {
    guard let columns else { return arrangement.columns.indices.first }
    return arrangement.index(of: columns.current)
  }

  /// The responder that a section has now. By default the section is the cursor's.
  func grid(inSection id: AnyHashable? = nil) -> CellGrid? {
    (cursor?.responder(inSection: id ?? cursor?.section) as? CellGrid).flatMap {
      $0.editing === self ? $0 : nil
    }
  }
}

/// The text in an open editor.
@MainActor
final class CellDraft {
  let column: String
  let field: CellField
  private(set) var text: String
  /// The text with which the editor opened, unless it opened with what the user typed.
  private let original: String?
  /// Whether the value's line breaks show as signs, since a field of one line may drop them.
  private let marksBreaks: Bool

  private static var breakSign: String { "↵" }

  init(column: String, field: CellField, value: String, isTyped: Bool) {
    (self.column, self.field) = (column, field)
    marksBreaks = value.contains(where: \.isNewline) && !value.contains(Self.breakSign)
    text = marksBreaks ? value.map { $0.isNewline ? Self.breakSign : String($0) }.joined() : value
    original = isTyped ? nil : text
  }

  var isChanged: Bool { original?.utf8.elementsEqual(text.utf8) != true }

  /// The text to read the value from. The start of one option's label stands for that label.
  var value: String {
    let typed = marksBreaks ? text.replacing(Self.breakSign, with: "\n") : text
    guard let options = field.traits.options?(), case let start = CellField.folded(typed), !start.isEmpty,
      !options.contains(where: { CellField.folded($0) == start })
    else { return typed }
    let matches = options.filter { CellField.folded($0).hasPrefix(start) }
    return matches.count == 1 ? matches[0] : typed
  }

  func replaceText(with next: String) { text = next }
}
