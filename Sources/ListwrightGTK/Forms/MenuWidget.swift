#if GTK
import CListwrightGTK

/// A `GtkDropDown` of plain text.
final class MenuWidget: BaseWidget {
  private var options: [String] = []

  init() { super.init(gtk_drop_down_new(gtk_string_list_new(nil), nil)) }

  /// The index of the option that shows. The signal `notify::selected` reports a change.
  var selected: Int { Int(gtk_drop_down_get_selected(widget.opaque)) }

  func show(_ newOptions: [String], selected: Int) {
    if newOptions != options {
      options = newOptions
      let list: OpaquePointer = gtk_string_list_new(nil)
      for option in options { gtk_string_list_append(list, option.withoutNUL) }
      gtk_drop_down_set_model(widget.opaque, list)
      g_object_unref(list.object)
    }
    gtk_drop_down_set_selected(widget.opaque, guint(selected))
    if let button = gtk_widget_get_first_child(widget) { Self.ellipsize(button) }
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
