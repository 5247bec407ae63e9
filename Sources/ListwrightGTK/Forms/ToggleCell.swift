#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `ToggleRow`.
final class ToggleCell: FormControlCell, ListCell {
  private let titles: TitleStack = TitleStack()
  private let toggle: BaseWidget = BaseWidget(gtk_switch_new())
  private var row: ToggleRow?

  static var preferredHeight: ItemHeight? { .estimated(48) }

  static func make() -> ToggleCell { ToggleCell() }

  private init() {
    super.init([Self.line(titles, toggle)], control: toggle)
    onInput("notify::active") { [weak self] in
      if let self { row?.control.send(isOn) }
    }
  }

  private var isOn: Bool { gtk_switch_get_active(toggle.widget.opaque) != 0 }

  func configure(with row: ToggleRow) {
    self.row = row
    show(row.control) {
      titles.show(row.control.title, subtitle: row.subtitle)
      // A switch turns at the end of its animation, and any write cancels that.
      if isOn != row.control.value {
        gtk_switch_set_active(toggle.widget.opaque, gboolean(row.control.value))
      }
    }
  }

  func prepareForReuse() {
    row = nil
    gtk_switch_set_active(toggle.widget.opaque, gboolean(isOn))
  }
}
#endif
