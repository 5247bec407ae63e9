#if GTK
import CListwrightGTK

/// Has assistive technologies call a list a table while it shows one.
///
/// GTK lets a role change only while the widget is in no window. So the list is taken out of its scrolled window and
/// put back, between two frames.
@MainActor
final class TableRole {
  private unowned let host: WidgetHost
  private var isTable: Bool = false

  init(host: WidgetHost) { self.host = host }

  func update() {
    let rows = host.canvas.rows
    guard !rows.isEmpty, isTable != rows.contains(where: \.isTableLine) else { return }
    isTable.toggle()
    // The pass that has drawn the table is still running.
    Task { [weak host] in host?.tableRole.apply() }
  }

  private func apply() {
    let (widget, role) = (host.canvas.widget, isTable ? GTK_ACCESSIBLE_ROLE_TABLE : GTK_ACCESSIBLE_ROLE_LIST)
    guard gtk_accessible_get_accessible_role(widget.opaque) != role,
      let parent = gtk_widget_get_parent(widget),
      listwright_is_only_child(parent, widget) != 0
    else { return }
    let hadFocus = host.focus.isOnList
    listwright_set_child(parent, nil)
    listwright_set_int(widget, "accessible-role", Int32(role.rawValue))
    listwright_set_child(parent, widget)
    if hadFocus { host.focus.take() }
  }
}
#endif
