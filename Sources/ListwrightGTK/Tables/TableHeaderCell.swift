#if GTK
import CListwrightGTK
import Listwright
import ListwrightTables

/// The stock cell for a table's header. It forwards the pointer and the keys, and is one stop for Tab.
final class TableHeaderCell: TableLineWidget, ListCell {
  private lazy var pointer: HeaderPointer = HeaderPointer(strip)
  private lazy var keys: HeaderKeys = HeaderKeys(strip)
  private var controllers: [Controller] = []
  private var pressPoint: ListPoint = .zero
  private var lastPress: (time: Double, x: Double) = (-.infinity, 0)

  static func make() -> TableHeaderCell { TableHeaderCell() }

  override init() {
    super.init()
    widget.setClass("titles", true)
    gtk_widget_set_focusable(widget, gboolean(true))
    controllers = makePointerControllers() + makeKeyControllers()
  }

  func configure(with header: TableHeader) {
    strip.show(header)
    widget.describe(GTK_ACCESSIBLE_PROPERTY_LABEL, as: keys.spokenName)
  }

  override func attach(_ cell: any ListCell) -> (any ColumnView)? {
    (cell as? ColumnTitleCell)?.onAction = { [unowned self] column, opensMenu in
      if opensMenu { openMenu(of: column) } else { pointer.sort(byColumn: column, isAdded: false) }
    }
    return super.attach(cell)
  }

  override func draw(into snapshot: OpaquePointer?) {
    super.draw(into: snapshot)
    for edge in pointer.edges { drawLine(at: edge, inset: 6, into: snapshot) }
  }

  private func makePointerControllers() -> [Controller] {
    let (drag, longPress) = (
      Controller(gtk_gesture_drag_new(), on: widget), Controller(gtk_gesture_long_press_new(), on: widget)
    )
    let (click, motion) = (
      Controller(gtk_gesture_click_new(), on: widget),
      Controller(gtk_event_controller_motion_new(), on: widget)
    )
    gtk_gesture_single_set_button(click.pointer, guint(GDK_BUTTON_SECONDARY))
    gtk_gesture_single_set_touch_only(longPress.pointer, gboolean(true))
    gtk_gesture_group(longPress.pointer, drag.pointer)
    drag.on("drag-begin", for: self) { [unowned drag] cell, arguments in
      drag.claim()
      cell.press(at: arguments.point(0), isTouch: drag.isTouch)
    }
    drag.on("drag-update", for: self) { $0.pointer.move(to: $0.mirrored($0.pressPoint.x + $1.point(0).x)) }
    drag.on("drag-end", for: self) { [unowned drag] cell, _ in
      cell.pointer.release(isShiftHeld: drag.isHeld(GDK_SHIFT_MASK))
    }
    drag.on("cancel", for: self) { cell, _ in cell.pointer.cancel() }
    longPress.on("pressed", for: self) { cell, _ in
      cell.pointer.cancel()
      cell.openMenu(at: cell.pressPoint)
    }
    click.on("pressed", for: self) { [unowned click] cell, arguments in
      click.claim()
      cell.openMenu(at: arguments.point(1))
    }
    motion.on("motion", for: self) { cell, arguments in
      let isOnEdge =
        cell.pointer.column(withEdgeAt: cell.mirrored(arguments.point(0).x), isTouch: false) != nil
      gtk_widget_set_cursor_from_name(cell.widget, isOnEdge ? "col-resize" : nil)
    }
    return [drag, longPress, click, motion]
  }

  private func makeKeyControllers() -> [Controller] {
    let focus = Controller(gtk_event_controller_focus_new(), on: widget)
    focus.on("enter", for: self) { cell, _ in cell.keys.setHasFocus(true) }
    focus.on("leave", for: self) { cell, _ in cell.keys.setHasFocus(false) }
    let key = Controller.keys(on: widget, for: self) { cell, stroke in
      if stroke.opensMenu {
        cell.keys.column.map(cell.openMenu(of:))
        return true
      }
      let isUsed = cell.keys.handle(stroke, isMirrored: cell.widget.isMirrored)
      cell.widget.describe(GTK_ACCESSIBLE_PROPERTY_LABEL, as: cell.keys.spokenName)
      return isUsed
    }
    return [key, focus]
  }

  private func press(at point: ListPoint, isTouch: Bool) {
    let time = Double(g_get_monotonic_time()) / 1e6
    let isSecondClick =
      time - lastPress.time <= widget.enclosingList?.doubleClickTime ?? 0 && abs(point.x - lastPress.x) < 3
    (pressPoint, lastPress) = (point, (time, point.x))
    pointer.press(at: mirrored(point.x), isTouch: isTouch, isSecondClick: isSecondClick)
  }

  private func openMenu(of column: String) {
    let start = strip.parts.first { $0.column == column }?.start ?? 0
    openMenu(
      at: ListPoint(x: mirrored(max(0, start)), y: Double(gtk_widget_get_height(widget))), column: column)
  }

  private func openMenu(at point: ListPoint, column: String? = nil) {
    var (own, inCanvas) = (graphene_point_t(x: Float(point.x), y: Float(point.y)), graphene_point_t())
    guard let host = widget.enclosingList,
      gtk_widget_compute_point(widget, host.canvas.widget, &own, &inCanvas) != 0
    else { return }
    host.menu.show(
      pointer.menu(forColumn: column ?? pointer.column(at: mirrored(point.x))),
      at: ListPoint(x: Double(inCanvas.x), y: Double(inCanvas.y)), isForRow: false)
  }
}
#endif
