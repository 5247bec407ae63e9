#if GTK
import CListwrightGTK
import Listwright

/// Offers a row's actions in a popover.
@MainActor
final class ContextMenu {
  private unowned let host: WidgetHost
  private let click: Controller
  private var popover: BaseWidget?
  private var signals: [Signal] = []

  init(host: WidgetHost) {
    self.host = host
    click = Controller(gtk_gesture_click_new(), on: host.canvas.widget)
    gtk_gesture_single_set_button(click.pointer, guint(GDK_BUTTON_SECONDARY))
    click.on("pressed", for: self) { menu, arguments in
      if menu.open(at: arguments.point(1)) { menu.click.claim() }
    }
  }

  var isOpen: Bool { popover?.isVisible == true }

  /// Returns whether there is a row at `point` that has actions.
  func open(at point: ListPoint) -> Bool {
    host.input.view(at: point).map { open(for: $0, at: point) } ?? false
  }

  func openForFocusedRow() -> Bool {
    guard let row = host.input.focusedView as? RowWidget, row.isWithin(host.canvas.size) else { return false }
    let center: ListPoint = row.frame.center
    let size: ListSize = host.canvas.size
    return open(
      for: row, at: ListPoint(x: min(max(center.x, 0), size.width), y: min(max(center.y, 0), size.height)))
  }

  func close() {
    guard let popover else { return }
    // GTK 4.8 leaks a widget that is hidden and then unparented with the focus in it.
    if isOpen { host.focus.take() }
    self.popover = nil
    signals = []
    gtk_popover_popdown(popover.widget.cast())
    gtk_widget_unparent(popover.widget)
  }

  /// Presents the popover again, which GTK requires of its parent at each allocation.
  func allocate() {
    if let popover, isOpen { gtk_popover_present(popover.widget.cast()) }
  }

  private func open(for view: any HostedView, at point: ListPoint) -> Bool {
    let actions: [RowAction] = host.input.actions(for: view)
    guard !actions.isEmpty else { return false }
    close()
    // The ring shows which row the menu is for.
    if let identity = host.engine.identity(of: view), let id = identity.item {
      host.focusedItem = ItemKey(id, in: identity.section)
    }
    host.focus.take()
    let popover: BaseWidget = makePopover(actions)
    self.popover = popover
    signals.append(Signal(popover.widget, "closed") { [unowned host] in host.focus.take() })
    var target = GdkRectangle(
      x: Int32(pixels: point.x), y: Int32(pixels: point.y), width: 1, height: 1)
    gtk_widget_set_parent(popover.widget, host.canvas.widget)
    gtk_widget_set_halign(popover.widget, GTK_ALIGN_START)
    gtk_popover_set_has_arrow(popover.widget.cast(), gboolean(false))
    gtk_popover_set_pointing_to(popover.widget.cast(), &target)
    // This comes after the parent is set, since an item ties itself to its label again on joining a window.
    for (item, action) in zip(Self.items(in: popover.widget), actions) {
      item.setAccessibleName(action.title)
    }
    gtk_popover_popup(popover.widget.cast())
    return true
  }

  private func makePopover(_ actions: [RowAction]) -> BaseWidget {
    let menu: OpaquePointer = g_menu_new()
    let group: UnsafeMutablePointer<GSimpleActionGroup> = g_simple_action_group_new()
    defer { for object in [menu.object, group.object] { g_object_unref(object) } }
    for (index, action) in actions.enumerated() {
      let entry: OpaquePointer = g_simple_action_new("a\(index)", nil)
      signals.append(Signal(entry, "activate") { action.perform() })
      g_action_map_add_action(group.opaque, entry)
      g_object_unref(entry.object)
      // Underscores are doubled, since GTK takes a single one to mark a mnemonic.
      g_menu_append(menu, action.title.withoutNUL.replacing("_", with: "__"), "actions.a\(index)")
    }
    let popover = BaseWidget(gtk_popover_menu_new_from_model(menu.cast()))
    gtk_widget_insert_action_group(popover.widget, "actions", group.opaque)
    for (item, action) in zip(Self.items(in: popover.widget), actions) {
      item.setClass("destructive", action.isDestructive)
    }
    return popover
  }

  private static func items(in widget: WidgetPointer) -> [WidgetPointer] {
    gtk_accessible_get_accessible_role(widget.opaque) == GTK_ACCESSIBLE_ROLE_MENU_ITEM
      ? [widget] : widget.children.flatMap(items)
  }
}
#endif
