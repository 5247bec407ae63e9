/// What a host's stock cell for an open editor is given. The cell shows a field of one line, and forwards to this.
@MainActor
package struct ColumnEditor {
  package let text: String
  /// The column's title, which names the field.
  package let title: String
  package let error: String?
  package let isNumeric: Bool
  private let draft: CellDraft
  private let editing: CellEditing

  /// The keys that the field must pass to `handle(_:)`.
  package static var strokes: Set<Keystroke> {
    Set(
      [.return, .tab].flatMap { [Keystroke($0), Keystroke($0, modifiers: .shift)] }
        + [.escape, .up, .down].map { Keystroke($0) })
  }

  init(_ draft: CellDraft, title: String, editing: CellEditing) {
    (self.draft, self.title, self.editing) = (draft, title, editing)
    (text, error, isNumeric) = (draft.text, editing.message, draft.field.traits.isNumeric)
  }

  var column: String { draft.column }
  /// Whether this editor is still open.
  package var isOpen: Bool { editing.draft === draft && editing.cursor?.isEditing == true }
  package var hasOptions: Bool { draft.field.traits.options != nil }

  /// The menu of a choice. An entry commits its option.
  package var menu: [RowAction] {
    (draft.field.traits.options?() ?? []).map { option in
      RowAction(option, isChecked: option == draft.value) {
        guard isOpen else { return }
        editing.replaceDraftText(with: option)
        commit(takesFocus: true)
      }
    }
  }

  /// Takes the field's text after the user has changed it.
  package func send(_ text: String) {
    guard isOpen, !text.utf8.elementsEqual(draft.text.utf8) else { return }
    draft.replaceText(with: text)
    if editing.message != nil { editing.message = nil }
  }

  package func handle(_ stroke: Keystroke) {
    if isOpen, let cursor = editing.cursor { _ = editing.grid()?.respond(to: .key(stroke), at: cursor) }
  }

  /// The keyboard has gone elsewhere, which commits. An error stays at the cell, and leaves the keyboard where it is.
  package func didLoseFocus() { commit(takesFocus: false) }

  private func commit(takesFocus: Bool) {
    if isOpen, let cursor = editing.cursor {
      editing.grid()?.commit(draft, takesFocus: takesFocus, at: cursor)
    }
  }
}
