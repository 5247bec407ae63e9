#if GTK
import ListwrightForms

/// Shows a `TextAreaRow`. Return starts a line, and Ctrl-Return does what Return does in other fields.
final class TextAreaCell: FormControlCell, ListCell {
  private let title: LabelWidget = .fieldTitle()
  private let area: GrowingTextView = GrowingTextView()
  private var returnKey: Controller?
  private var row: TextAreaRow?

  static var preferredHeight: ItemHeight? { .estimated(76) }

  static func make() -> TextAreaCell { TextAreaCell() }

  private init() {
    super.init([title, area], control: area.view)
    styled("field")
    area.onChange = { [weak self] in
      guard let self else { return }
      takeInput { row?.control.send(area.text) }
    }
    returnKey = .intercepting([Keystroke(.return, modifiers: .control)], on: widget, for: self) { cell, _ in
      cell.keys.pressReturn()
      return true
    }
  }

  func configure(with row: TextAreaRow) {
    self.row = row
    show(row.control) {
      title.show(row.control.title)
      nameRow(row.control.title)
      area.show(row)
    }
  }
}
#endif
