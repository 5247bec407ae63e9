import CListwrightGTK
import ListwrightGTK

/// The app's name, a row for each page, and the switch between light and dark.
final class Sidebar: BoxWidget {
  /// Its width beside a page, with its border.
  static let width: Int = 189

  var onSelect: @MainActor (Page) -> Void = { _ in }
  /// Called when the user confirms a page, or asks to go back to it.
  var onDone: @MainActor () -> Void = {}
  /// Whether it shows in place of the page, and so needs a way back.
  var fillsWindow: Bool = false {
    didSet {
      styled("beside-page", !fillsWindow)
      gtk_widget_set_hexpand(widget, fillsWindow ? 1 : 0)
      closeButton.isVisible = fillsWindow
    }
  }
  private let closeButton: ButtonWidget = ButtonWidget("Hide screens", icon: "window-close-symbolic").styled(
    "flat")
  private let pages: [Page]
  private let rows: BaseWidget = BaseWidget(gtk_list_box_new()).styled("navigation-sidebar")

  init(pages: [Page]) {
    self.pages = pages
    super.init(.vertical)
    styled("gallery-sidebar").styled("beside-page")
    gtk_widget_set_hexpand(widget, 0)
    rows.accessibleName = "Screens"
    gtk_list_box_set_selection_mode(rows.opaque, GTK_SELECTION_BROWSE)
    for page in pages {
      let row = BoxWidget(
        .horizontal, spacing: 12, [IconWidget(page.icon), LabelWidget(page.title)])
      gtk_list_box_append(rows.opaque, row.widget)
      listwright_describe_text(gtk_widget_get_parent(row.widget), GTK_ACCESSIBLE_PROPERTY_LABEL, page.title)
    }
    rows.onSignal("row-selected") { [unowned self] in
      guard let row = gtk_list_box_get_selected_row(rows.opaque) else { return }
      onSelect(pages[Int(gtk_list_box_row_get_index(row))])
    }
    rows.onSignal("row-activated") { [unowned self] in onDone() }
    closeButton.isVisible = false
    closeButton.onClick = { [unowned self] in onDone() }
    closeOnEscape()
    append(
      BoxWidget(
        .horizontal, [LabelWidget("Listwright").styled("app-name").expanded(), closeButton.centered()]))
    append(ScrolledWidget(rows))
    append(Self.makeThemeRow())
  }

  func select(_ page: Page) {
    guard let index = pages.firstIndex(where: { $0.name == page.name }) else { return }
    gtk_list_box_select_row(rows.opaque, gtk_list_box_get_row_at_index(rows.opaque, Int32(index)))
  }

  /// Gives the keyboard to the row of the chosen page.
  func takeFocus() {
    guard let row = gtk_list_box_get_selected_row(rows.opaque) else { return }
    gtk_widget_grab_focus(UnsafeMutablePointer(OpaquePointer(row)))
  }

  private func closeOnEscape() {
    let click: OpaquePointer = gtk_callback_action_new(
      { _, _, button in gtk_widget_activate(button?.assumingMemoryBound(to: GtkWidget.self)) },
      closeButton.widget, nil)
    let keys: OpaquePointer = gtk_shortcut_controller_new()
    gtk_shortcut_controller_add_shortcut(
      keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape"), click))
    gtk_widget_add_controller(widget, keys)
  }

  private static func makeThemeRow() -> BoxWidget {
    let toggle = BaseWidget(gtk_switch_new())
    toggle.accessibleName = "Dark style"
    listwright_bind_dark(gtk_settings_get_default(), toggle.widget, "active")
    return BoxWidget(.horizontal, [LabelWidget("Dark style").expanded(), toggle]).styled("theme-row")
  }
}
