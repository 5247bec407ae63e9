#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows an `ElementRow`.
final class ElementCell: FormControlCell, ListCell {
  private let titles: TitleStack = TitleStack().styled("element")
  private let up: ButtonWidget = ButtonWidget(icon: "go-up-symbolic")
  private let down: ButtonWidget = ButtonWidget(icon: "go-down-symbolic")
  private let remove: ButtonWidget = ButtonWidget(icon: "user-trash-symbolic")
  private var row: ElementRow?

  static var preferredHeight: ItemHeight? { .estimated(48) }

  static func make() -> ElementCell { ElementCell() }

  private init() {
    let buttons = BoxWidget(group: .horizontal, spacing: 2, [up, down, remove])
    super.init([Self.line(titles, buttons)], control: buttons)
    let actions: [(ButtonWidget, (ElementRow) -> Void)] = [
      (up, { $0.move(by: -1) }), (down, { $0.move(by: 1) }), (remove, { $0.remove() }),
    ]
    for (button, action) in actions {
      // Taking the focus from a field could show its error, and move the button away in mid-click.
      gtk_widget_set_focus_on_click(button.styled("quiet").widget, gboolean(false))
      button.onClick = { [weak self] in
        guard let self, let row else { return }
        action(row)
        keys.flush()
      }
    }
  }

  override var stops: [BaseWidget] { [up, down, remove] }

  func configure(with row: ElementRow) {
    self.row = row
    let messages: FormMessages = row.control.messages
    let states: [(button: ButtonWidget, title: String, isEnabled: Bool)] = [
      (up, messages.moveUp, row.canMoveUp), (down, messages.moveDown, row.canMoveDown),
      (remove, messages.remove, row.canRemove),
    ]
    show(row.control) {
      titles.show(row.control.title)
      for state in states where state.button.title != state.title { state.button.title = state.title }
      // Enabling comes first, so that the focus has somewhere harmless to go when the element reaches an end.
      for state in states where state.isEnabled { state.button.isEnabled = true }
      for state in states where !state.isEnabled {
        moveFocus(outOf: state.button)
        state.button.isEnabled = false
      }
    }
  }
}
#endif
