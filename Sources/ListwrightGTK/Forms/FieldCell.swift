#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `FieldRow`.
final class FieldCell: FormControlCell, ListCell {
  private let title: LabelWidget = .fieldTitle()
  private let unit: LabelWidget = LabelWidget()
  private let plain: EntryWidget = EntryWidget(isSecret: false)
  /// A `GtkEntry` that hides its text is still plain text to a screen reader, which would speak it.
  private let secret: EntryWidget = EntryWidget(isSecret: true)
  private var row: FieldRow?

  static var preferredHeight: ItemHeight? { .estimated(58) }

  static func make() -> FieldCell { FieldCell() }

  private init() {
    super.init([title, BoxWidget(.horizontal, spacing: 6, [unit, plain, secret])], control: plain)
    styled("field")
    unit.listColor = .secondary
    secret.isVisible = false
    for entry in [plain, secret] {
      onInput("changed", from: entry) { [weak self] in
        if let self { row?.control.send(self.entry.text) }
      }
      onInput("activate", from: entry) { [weak self] in self?.keys.pressReturn() }
    }
  }

  private var entry: EntryWidget { control === secret ? secret : plain }

  func configure(with row: FieldRow) {
    self.row = nil
    use(row.kind == .secure ? secret : plain)
    self.row = row
    show(row.control) {
      title.show(row.control.title)
      unit.show(row.unit)
      nameRow(row.control.title)
      entry.show(row.control, placeholder: row.placeholder, kind: row.kind)
    }
  }

  func prepareForReuse() {
    row = nil
    entry.clear()
  }

  /// Shows `new` in place of the other entry, with its text, its caret and the focus.
  private func use(_ new: EntryWidget) {
    let old: EntryWidget = entry
    guard new !== old else { return }
    let caret: Int = old.caret
    new.text = old.text
    new.isVisible = true
    if old.containsFocus { new.grabFocus() }
    control = new
    new.caret = caret
    old.clear()
    old.isVisible = false
  }
}
#endif
