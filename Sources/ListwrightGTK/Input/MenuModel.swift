#if GTK
import CListwrightGTK
import Listwright

/// Turns a row's actions into a popover. It holds their connections, so keep it for as long as that shows.
@MainActor
final class MenuModel {
  private let onChoose: (RowAction) -> Void
  private var signals: [Signal] = []
  /// The actions that have an item, with each submenu's after its own.
  private var shown: [RowAction] = []

  init(onChoose: @escaping (RowAction) -> Void) {
    self.onChoose = onChoose
  }

  func makePopover(_ actions: [RowAction]) -> BaseWidget {
    let group: UnsafeMutablePointer<GSimpleActionGroup> = g_simple_action_group_new()
    let menu = makeMenu(actions, in: group.opaque)
    defer { for object in [menu.object, group.object] { g_object_unref(object) } }
    let popover = BaseWidget(gtk_popover_menu_new_from_model_full(menu.cast(), GTK_POPOVER_MENU_NESTED))
    gtk_widget_insert_action_group(popover.widget, "actions", group.opaque)
    return popover
  }

  /// Names and styles the items. Call it once the popover has a parent, since an item ties itself to its label again
  /// on joining a window.
  func describeItems(in popover: BaseWidget) {
    for (item, action) in zip(Self.items(in: popover.widget), shown) {
      item.setAccessibleName(action.title)
      item.setClass("destructive", action.isDestructive && action.isEnabled)
    }
  }

  /// GTK draws a separator between each section of a menu and the next.
  private func makeMenu(_ actions: [RowAction], in group: OpaquePointer) -> OpaquePointer {
    let menu: OpaquePointer = g_menu_new()
    for run in actions.split(whereSeparator: { $0.isSeparator }) {
      let section: OpaquePointer = g_menu_new()
      for action in run { append(action, to: section, in: group) }
      g_menu_append_section(menu, nil, section.cast())
      g_object_unref(section.object)
    }
    return menu
  }

  private func append(_ action: RowAction, to menu: OpaquePointer, in group: OpaquePointer) {
    // Underscores are doubled, since GTK takes a single one to mark a mnemonic.
    let (label, name) = (action.title.withoutNUL.replacing("_", with: "__"), "a\(shown.count)")
    shown.append(action)
    if let children = action.children, action.isEnabled {
      let submenu = makeMenu(children, in: group)
      g_menu_append_submenu(menu, label, submenu.cast())
      return g_object_unref(submenu.object)
    }
    let entry: OpaquePointer =
      action.isChecked.map { g_simple_action_new_stateful(name, nil, g_variant_new_boolean(gboolean($0))) }
      ?? g_simple_action_new(name, nil)
    g_simple_action_set_enabled(entry, gboolean(action.isEnabled))
    signals.append(Signal(entry, "activate") { [weak self] in self?.onChoose(action) })
    g_action_map_add_action(group, entry)
    g_object_unref(entry.object)
    g_menu_append(menu, label, "actions.\(name)")
  }

  private static func items(in widget: WidgetPointer) -> [WidgetPointer] {
    (String(cString: gtk_widget_get_css_name(widget)) == "modelbutton" ? [widget] : [])
      + widget.children.flatMap(items)
  }
}
#endif
