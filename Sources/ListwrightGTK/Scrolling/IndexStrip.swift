#if GTK
import CListwrightGTK
import Listwright

/// Shows the list's index at its far side, and forwards the pointer and the keys to it.
///
/// The strip is one stop for Tab. Each label is a button, which assistive technologies can press.
final class IndexStrip: CustomWidget {
  private static let type: GType = register("ListwrightIndex") { newClass, _ in
    CustomWidget.prepare(newClass, cssName: "index")
  }
  /// The room for one label along the list, and the room that is left for the overlay scrollbar beside the strip.
  private static let labelLength: Double = 18
  private static let margin: Double = 16
  /// How much of the list's far side the strip covers, with that margin.
  static let coveredBreadth: Double = margin + Viewport.usualIndexBreadth

  /// It holds the labels. The strip cannot be this box itself, since Tab never stops at a box.
  private let box: BoxWidget = BoxWidget(.vertical)
  private unowned let host: WidgetHost
  private lazy var drag: Controller = Controller(gtk_gesture_drag_new(), on: widget)
  private var keys: Controller?
  private var buttons: [ButtonWidget] = []
  private var shown: (titles: [String], labels: [String]) = ([], [])
  private var currentTitle: String?
  private var name: String?
  private var dragStart: ListPoint = .zero

  init(host: WidgetHost) {
    self.host = host
    super.init(type: Self.type, role: GTK_ACCESSIBLE_ROLE_TOOLBAR)
    gtk_widget_set_focusable(widget, gboolean(true))
    gtk_widget_set_parent(box.widget, widget)
    gtk_widget_set_parent(widget, host.canvas.widget)
    drag.on("drag-begin", for: self) { strip, arguments in
      strip.drag.claim()
      strip.dragStart = arguments.point(0)
      strip.scrub(movedBy: .zero)
    }
    drag.on("drag-update", for: self) { $0.scrub(movedBy: $1.point(0)) }
    keys = .keys(on: widget, for: self) { $1.modifiers.isEmpty && $0.handle($1.key) }
  }

  private var index: IndexTitles { host.input.indexTitles }
  private var isVertical: Bool { host.axis == .vertical }
  private var isMirrored: Bool { host.viewport.direction == .rightToLeft }

  /// Brings the labels up to date with the titles and the list's size.
  func update() {
    let length = isVertical ? host.canvas.size.height : host.canvas.size.width
    let labels = index.labels(fitting: Int((length - 2 * Self.margin) / Self.labelLength))
    gtk_orientable_set_orientation(
      box.widget.opaque, isVertical ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL)
    if shown != (index.titles, labels) {
      shown = (index.titles, labels)
      for button in buttons { gtk_box_remove(box.widget.cast(), button.widget) }
      buttons = labels.indices.map(makeButton(at:))
    }
    if name != host.strings.sectionIndex {
      name = host.strings.sectionIndex
      widget.setAccessibleName(name)
    }
    guard currentTitle != index.titles[index.current] else { return }
    currentTitle = index.titles[index.current]
    widget.describe(GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, as: currentTitle)
  }

  override func allocate(width: Int32, height: Int32) {
    box.widget.allocate(in: ListRect(x: 0, y: 0, width: Double(width), height: Double(height)))
  }

  override func draw(into snapshot: OpaquePointer?) {
    gtk_widget_snapshot_child(widget, box.widget, snapshot)
  }

  func allocateInCanvas() {
    let (room, width) = (host.canvas.size, Double(box.widget.measure(GTK_ORIENTATION_HORIZONTAL).natural))
    let height = Double(box.widget.measure(GTK_ORIENTATION_VERTICAL).natural)
    let side = isMirrored ? Self.margin : room.width - width - Self.margin
    widget.allocate(
      in: ListRect(
        x: isVertical ? side : (room.width - width) / 2,
        y: isVertical ? (room.height - height) / 2 : room.height - height - Self.margin, width: width,
        height: height))
  }

  private func makeButton(at position: Int) -> ButtonWidget {
    let title = position * (shown.titles.count - 1) / max(1, shown.labels.count - 1)
    let button = ButtonWidget(shown.labels[position]) { [weak self] in
      self?.host.input.chooseIndexTitle(at: title)
    }
    button.accessibleName = shown.titles[title]
    gtk_widget_set_focusable(button.widget, gboolean(false))
    gtk_widget_set_can_target(button.widget, gboolean(false))
    gtk_box_append(box.widget.cast(), button.widget)
    return button
  }

  private func scrub(movedBy offset: ListPoint) {
    let length = isVertical ? gtk_widget_get_height(box.widget) : gtk_widget_get_width(box.widget)
    let fraction = (host.axis.along(dragStart) + host.axis.along(offset)) / Double(length)
    host.input.chooseIndexTitle(at: index.position(at: isMirrored && !isVertical ? 1 - fraction : fraction))
  }

  private func handle(_ key: Keystroke.Key) -> Bool {
    let forward: Keystroke.Key = isVertical ? .down : isMirrored ? .left : .right
    let back: Keystroke.Key = isVertical ? .up : isMirrored ? .right : .left
    switch key {
    case forward: host.input.chooseIndexTitle(at: index.current + 1)
    case back: host.input.chooseIndexTitle(at: index.current - 1)
    case .home: host.input.chooseIndexTitle(at: 0)
    case .end: host.input.chooseIndexTitle(at: .max)
    default: return false
    }
    return true
  }
}
#endif
