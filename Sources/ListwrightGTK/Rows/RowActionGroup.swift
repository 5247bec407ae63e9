#if GTK
import CListwrightGTK
import Listwright

/// A `GActionGroup` through which assistive technology finds a row's actions, as `row.<title>`.
///
/// It asks the engine only when it is asked, so it is never stale and costs nothing while scrolling.
@MainActor
final class RowActionGroup {
  private static let key: GQuark = g_quark_from_string("listwright-row")

  private static let type: GType = {
    var parent = GTypeQuery()
    g_type_query(g_object_get_type(), &parent)
    let type: GType = g_type_register_static_simple(
      parent.type, "ListwrightRowActions", parent.class_size, nil, parent.instance_size, nil,
      GTypeFlags(rawValue: 0))
    var interface = GInterfaceInfo()
    interface.interface_init = { table, _ in
      guard let table = table?.assumingMemoryBound(to: GActionGroupInterface.self) else { return }
      RowActionGroup.fill(&table.pointee)
    }
    g_type_add_interface_static(type, g_action_group_get_type(), &interface)
    return type
  }()

  private let group: UnsafeMutablePointer<GObject> = g_object_new_with_properties(type, 0, nil, nil)

  init(row: RowWidget) {
    gtk_widget_insert_action_group(row.widget, "row", group.opaque)
    g_object_set_qdata(group, Self.key, row.widget)
  }

  isolated deinit {
    g_object_set_qdata(group, Self.key, nil)
    g_object_unref(group)
  }

  private static func fill(_ table: inout GActionGroupInterface) {
    table.list_actions = { group in
      let builder: OpaquePointer = g_strv_builder_new()
      defer { g_strv_builder_unref(builder) }
      for action in RowActionGroup.actions(of: group) { g_strv_builder_add(builder, action.title.withoutNUL) }
      return g_strv_builder_end(builder)
    }
    table.query_action = { group, name, isEnabled, parameterType, stateType, hint, state in
      isEnabled?.pointee = gboolean(true)
      for unused in [parameterType, stateType, hint, state] { unused?.pointee = nil }
      return gboolean(RowActionGroup.action(name, of: group) != nil)
    }
    table.activate_action = { group, name, _ in RowActionGroup.action(name, of: group)?.perform() }
  }

  private static func action(_ name: UnsafePointer<CChar>?, of group: OpaquePointer?) -> RowAction? {
    let title: String? = name.map { String(cString: $0) }
    return actions(of: group).first { $0.title.withoutNUL == title }
  }

  private static func actions(of group: OpaquePointer?) -> [RowAction] {
    let widget: OpaquePointer? = group.flatMap { OpaquePointer(g_object_get_qdata($0.cast(), key)) }
    guard let row = CustomWidget.owner(of: widget) as? RowWidget, row.isInScene, let input = row.host?.input
    else { return [] }
    return input.assistiveActions(for: row) + [
      RowAction("activate") { input.activate(row, modifiers: .touch) }
    ]
  }
}
#endif
