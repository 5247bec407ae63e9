#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `ButtonRow`.
final class ButtonCell: FormControlCell, ListCell {
  private let button: BaseWidget = BaseWidget(gtk_button_new())
  private let label: LabelWidget = LabelWidget(wraps: true, alignment: 0.5)
  private var row: ButtonRow?

  static var preferredHeight: ItemHeight? { .estimated(48) }

  static func make() -> ButtonCell { ButtonCell() }

  private init() {
    super.init([button], control: button)
    styled("action")
    gtk_button_set_child(button.widget.cast(), label.widget)
    // Taking the focus from a field could show its error, and move the button away in mid-click.
    gtk_widget_set_focus_on_click(button.widget, gboolean(false))
    onInput("clicked") { [weak self] in
      guard let self else { return }
      row?.control.send(())
      keys.flush()
    }
  }

  func configure(with row: ButtonRow) {
    self.row = row
    show(row.control) {
      label.show(row.control.title)
      button.styled("prominent", row.role == .prominent).styled("destructive", row.role == .destructive)
    }
  }
}
#endif
