#if GTK
import ListwrightForms

/// Shows a `ChoiceRow`.
final class ChoiceCell: FormControlCell, ListCell {
  private let titles: TitleStack = TitleStack()
  private let menu: MenuWidget = MenuWidget()
  private var row: ChoiceRow?

  static var preferredHeight: ItemHeight? { .estimated(48) }

  static func make() -> ChoiceCell { ChoiceCell() }

  private init() {
    super.init([Self.line(titles, menu)], control: menu)
    onInput("notify::selected") { [weak self] in
      if let self { row?.control.send(menu.selected) }
    }
  }

  func configure(with row: ChoiceRow) {
    self.row = row
    show(row.control) {
      titles.show(row.control.title)
      nameRow(row.control.title, value: row.options[row.control.value])
      menu.show(row.options, selected: row.control.value)
    }
  }
}
#endif
