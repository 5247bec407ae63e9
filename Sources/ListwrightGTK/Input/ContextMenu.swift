#if GTK
import CListwrightGTK
import Listwright

/// Offers a row's actions in a popover.
@MainActor
final class ContextMenu {
  private unowned let host: WidgetHost
  private let click: Controller
  /// It comes before a label's own menu, which would otherwise take every click on selectable text.
  private let clickOnText: Controller
  private var popover: BaseWidget?
  private var model: MenuModel?
  private var closing: Signal?
  private var isForRow: Bool = false

  init(host: WidgetHost) {
    self.host = host
    click = Controller(gtk_gesture_click_new(), on: host.canvas.widget)
    clickOnText = Controller(gtk_gesture_click_new(), on: host.canvas.widget, phase: GTK_PHASE_CAPTURE)
    for gesture in [click, clickOnText] {
      gtk_gesture_single_set_button(gesture.pointer, guint(GDK_BUTTON_SECONDARY))
    }
    clickOnText.on("pressed", for: self) { menu, arguments in
      // While some of the text is selected, the label's own menu is the one that can copy it.
      guard let label = menu.host.canvas.selectableLabel(at: arguments.point(1)),
        gtk_label_get_selection_bounds(label, nil, nil) == 0
      else { return }
      if menu.open(at: arguments.point(1)) { menu.clickOnText.claim() }
    }
    click.on("pressed", for: self) { menu, arguments in
      if menu.open(at: arguments.point(1)) { menu.click.claim() }
    }
  }

  var isOpen: Bool { popover?.isVisible == true }
  /// Whether a row's menu is open, during which the list still counts as having the keyboard.
  var isOpenForRow: Bool { isOpen && isForRow }

  /// Returns whether there is a row at `point` that has actions.
  func open(at point: ListPoint) -> Bool {
    host.input.view(at: point).map { open(for: $0, at: point) } ?? false
  }

  func openForFocusedRow() -> Bool {
    guard let row = host.input.focusedView as? RowWidget, row.isWithin(host.canvas.size) else { return false }
    let center: ListPoint = row.frame.center
    let size: ListSize = host.canvas.size
    return open(
      for: row, at: ListPoint(x: (0...size.width).clamping(center.x), y: (0...size.height).clamping(center.y))
    )
  }

  func close() {
    guard let popover else { return }
    // GTK 4.8 leaks a widget that is hidden and then unparented with the focus in it.
    if isOpen { host.focus.take() }
    (self.popover, model, closing) = (nil, nil, nil)
    host.input.menuDidClose()
    gtk_popover_popdown(popover.widget.cast())
    gtk_widget_unparent(popover.widget)
  }

  /// Presents the popover again, which GTK requires of its parent at each allocation.
  func allocate() {
    if let popover, isOpen { gtk_popover_present(popover.widget.cast()) }
  }

  private func open(for view: any HostedView, at point: ListPoint) -> Bool {
    let actions: [RowAction] = host.input.menuEntries(for: view)
    guard actions.contains(where: { !$0.isSeparator }) else { return false }
    // The keys go on from this row once the menu has closed.
    if let identity = host.engine.identity(of: view), let id = identity.item {
      host.focusedItem = ItemKey(id, in: identity.section)
    }
    show(actions, at: point, isForRow: true)
    host.input.menuDidOpen(for: view) { [weak self] entries in
      guard let self, isOpenForRow else { return }
      if entries.isEmpty { return close() }
      show(entries, at: point, isForRow: true)
    }
    return true
  }

  /// Opens a menu of any actions. A row's leaves the keyboard with the list, and any other returns it to where it was.
  func show(_ actions: [RowAction], at point: ListPoint, isForRow: Bool) {
    close()
    self.isForRow = isForRow
    if isForRow { host.focus.take() }
    let restoreFocus = host.focus.remember()
    let model = MenuModel { [weak self] action in
      // GTK leaves a menu open after an item that has a check mark.
      self?.popover.map { gtk_popover_popdown($0.widget.cast()) }
      action.perform()
    }
    let popover = model.makePopover(actions)
    (self.popover, self.model) = (popover, model)
    closing = Signal(popover.widget, "closed") { [unowned host] in
      host.input.menuDidClose()
      restoreFocus()
    }
    var target = GdkRectangle(
      x: Int32(pixels: point.x), y: Int32(pixels: point.y), width: 1, height: 1)
    gtk_widget_set_parent(popover.widget, host.canvas.widget)
    gtk_widget_set_halign(popover.widget, GTK_ALIGN_START)
    gtk_popover_set_has_arrow(popover.widget.cast(), gboolean(false))
    gtk_popover_set_pointing_to(popover.widget.cast(), &target)
    model.describeItems(in: popover)
    gtk_popover_popup(popover.widget.cast())
  }
}
#endif
