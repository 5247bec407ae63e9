#if GTK
import CListwrightGTK
import ListwrightForms

/// Shows a `ChoiceRow`.
final class ChoiceCell: FormControlCell, GroupedCell {
  private let titles: TitleStack = TitleStack()
  private let menu: BaseWidget = BaseWidget(gtk_drop_down_new(gtk_string_list_new(nil), nil))
  private var row: ChoiceRow?

  static var preferredHeight: ItemHeight? { .estimated(48) }

  static func make() -> ChoiceCell { ChoiceCell() }

  private init() {
    super.init([Self.line(titles, menu)], control: menu)
    onInput("notify::selected") { [weak self] in
      if let self { row?.control.send(Int(gtk_drop_down_get_selected(menu.widget.opaque))) }
    }
  }

  func configure(with row: ChoiceRow) {
    let old: [String] = self.row?.options ?? []
    self.row = row
    show(row.control) {
      titles.show(row.control.title)
      if row.options != old {
        let list: OpaquePointer = gtk_string_list_new(nil)
        for option in row.options { gtk_string_list_append(list, option.withoutNUL) }
        gtk_drop_down_set_model(menu.widget.opaque, list)
        g_object_unref(list.object)
      }
      gtk_drop_down_set_selected(menu.widget.opaque, guint(row.control.value))
      if let button = gtk_widget_get_first_child(menu.widget) { Self.ellipsize(button) }
    }
  }

  /// GTK's own label is as wide as the chosen option, however narrow the row.
  private static func ellipsize(_ widget: WidgetPointer) {
    if listwright_is_a(widget, gtk_label_get_type()) != 0 {
      gtk_label_set_ellipsize(widget.opaque, PANGO_ELLIPSIZE_END)
    }
    widget.children.forEach(ellipsize)
  }
}
#endif
