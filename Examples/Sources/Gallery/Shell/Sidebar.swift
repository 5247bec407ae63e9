import CListwrightGTK
import ListwrightGTK

/// The app's name, a row for each page, and the switch between light and dark.
final class Sidebar: BoxWidget {
  var onSelect: @MainActor (Page) -> Void = { _ in }
  private let pages: [Page]
  private let rows: BaseWidget = BaseWidget(gtk_list_box_new()).styled("navigation-sidebar")

  init(pages: [Page]) {
    self.pages = pages
    super.init(.vertical)
    styled("gallery-sidebar")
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
    append(LabelWidget("Listwright").styled("app-name"))
    append(ScrolledWidget(rows))
    append(Self.makeThemeRow())
  }

  func select(_ page: Page) {
    guard let index = pages.firstIndex(where: { $0.name == page.name }) else { return }
    gtk_list_box_select_row(rows.opaque, gtk_list_box_get_row_at_index(rows.opaque, Int32(index)))
  }

  private static func makeThemeRow() -> BoxWidget {
    let toggle = BaseWidget(gtk_switch_new())
    toggle.accessibleName = "Dark style"
    listwright_bind_dark(gtk_settings_get_default(), toggle.widget, "active")
    return BoxWidget(.horizontal, [LabelWidget("Dark style").expanded(), toggle]).styled("theme-row")
  }
}
