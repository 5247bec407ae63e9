#if GTK
import CListwrightGTK
import Listwright

/// The widget round one cell. It takes any size, and bears the row's state, focus and accessible role.
final class RowWidget: CustomWidget, HostedView {
  private static let type: GType = register("ListwrightCell") { newClass, _ in
    CustomWidget.prepare(newClass, cssName: "cell")
  }

  let cell: any WidgetBacked
  private(set) weak var host: WidgetHost?
  /// Whether the cell is a row or the header of a table.
  let isTableLine: Bool
  /// The row's frame, in whole points from the viewport's top left.
  private(set) var frame: ListRect = ListRect(x: 0, y: 0, width: 0, height: 0)
  /// How much larger than its layout the row is drawn. `frame` is that much larger already.
  private(set) var scale: Double = 1
  /// The row's size before that.
  private(set) var unscaledSize: ListSize = .zero
  private(set) var depth: Int = 0
  private(set) var role: Placement.Role?
  var isInScene: Bool = false
  /// Whether the row may have changed its item since its siblings were last put in order.
  var isRecycled: Bool = true
  var layoutSize: ListSize = .zero
  var lastMeasurement: (proposal: SizeProposal, size: ListSize)?
  var isClipped: Bool = false
  private(set) var opacity: Double = 1
  private(set) lazy var accessibility: RowAccessibility = RowAccessibility(row: self)
  /// It is nil until the row has had something drawn around its cell.
  private(set) var trimWidgets: RowTrimWidgets?
  private var state: CellState = CellState()
  private var markedLabels: [MarkedLabel] = []
  private var direction: GtkTextDirection = GTK_TEXT_DIR_NONE
  private var isPinned: Bool = false
  private var isCrossing: Bool = false
  private var isShowing: Bool = true
  /// Whether the pointer went down on the row and is still down. GTK 4.8 sends the rest of that drag to whatever is under
  /// the pointer once the row is unmapped, so the row stays mapped, though it is not drawn.
  var holdsPointer: Bool = false {
    didSet { gtk_widget_set_child_visible(widget, gboolean(isShowing || holdsPointer)) }
  }

  init(cell: any WidgetBacked, host: WidgetHost) {
    self.cell = cell
    self.host = host
    isTableLine = cell is TableLineWidget
    super.init(type: Self.type, role: GTK_ACCESSIBLE_ROLE_LIST_ITEM)
    gtk_widget_set_parent(cell.widget, widget)
    setShowing(false)
  }

  /// It asks the window, since a widget's focus child is cleared while the window is in the background.
  var holdsFocus: Bool { widget.windowFocus.map { gtk_widget_is_ancestor($0, widget) != 0 } ?? false }

  var focusFrame: ListRect? { holdsFocus ? widget.windowFocus?.frame(in: widget) : nil }

  func didConfigure(with content: Any) {
    isRecycled = true
    lastMeasurement = nil
    accessibility.needsName = true
    // The cell may have made more widgets, which need the list's text direction too.
    if direction != GTK_TEXT_DIR_NONE { widget.setDirectionThroughout(direction) }
    if state.findMatch != nil { markLabels(with: state.findMatch) }
  }

  func didEndShowing() { (markedLabels, state.findMatch) = ([], nil) }

  func didUpdate(for newState: CellState) {
    if newState.isSelected != state.isSelected {
      widget.setState(GTK_STATE_FLAG_SELECTED, newState.isSelected)
    }
    // GTK sets `:active` itself on whatever is pressed, even where a click would do nothing.
    if newState.isHighlighted != state.isHighlighted { widget.setClass("pressed", newState.isHighlighted) }
    if newState.isDragged != state.isDragged { widget.setClass("dragged", newState.isDragged) }
    // The ring has a class of its own, because GTK clears `:focus-visible` if a key is released before the next
    // frame.
    if newState.isFocused != state.isFocused { widget.setClass("focused", newState.isFocused) }
    if newState.isMenuTarget != state.isMenuTarget { widget.setClass("menu-target", newState.isMenuTarget) }
    if newState.isDropTarget != state.isDropTarget { widget.setClass("drop-target", newState.isDropTarget) }
    // Scrolling a table sideways gives its lines other cells.
    if newState.findMatch != state.findMatch || isTableLine { markLabels(with: newState.findMatch) }
    state = newState
  }

  private func markLabels(with match: FindMatch?) {
    // The old marks must be gone before the new ones look at each label's own attributes.
    markedLabels = []
    if let match { markedLabels = MarkedLabel.markAll(in: cell.widget, with: match) }
  }

  func beginEditing() {
    if let editor = (cell as? TableLineWidget)?.editor { return editor.takeFocus() }
    if !holdsFocus { gtk_widget_child_focus(cell.widget, GTK_DIR_TAB_FORWARD) }
  }

  /// Leaves the hiding to the commit, so that a row that is used again in the same pass is never unmapped.
  func hide() { isRecycled = true }

  func detach() {
    isInScene = false
    host?.focus.forget(self)
    gtk_widget_unparent(widget)
  }

  func place(_ placement: Placement, origin: ListPoint) {
    // Doubles are subtracted first, since GTK's floats cannot tell pixels apart beyond 16 million.
    func pixel(_ value: Double) -> Double { (value + 0.5).rounded(.down) }
    let (x, y): (Double, Double) = (pixel(placement.frame.x - origin.x), pixel(placement.frame.y - origin.y))
    frame = ListRect(
      x: x, y: y, width: pixel(placement.frame.maxX - origin.x) - x,
      height: pixel(placement.frame.maxY - origin.y) - y)
    (depth, opacity, scale, isInScene) = (placement.depth, placement.opacity, placement.scale, true)
    unscaledSize =
      scale == 1
      ? ListSize(width: frame.width, height: frame.height)
      : ListSize(width: pixel(placement.frame.width / scale), height: pixel(placement.frame.height / scale))
    if placement.layoutSize != layoutSize {
      layoutSize = placement.layoutSize
      gtk_widget_queue_allocate(widget)
    }
    if placement.role != role {
      if let role, role.cssClass != placement.role.cssClass { widget.setClass(role.cssClass, false) }
      if role?.cssClass != placement.role.cssClass { widget.setClass(placement.role.cssClass, true) }
      role = placement.role
    }
    if placement.isPinned != isPinned {
      isPinned = placement.isPinned
      widget.setClass("pinned", isPinned)
    }
    if placement.isCrossing != isCrossing {
      isCrossing = placement.isCrossing
      widget.setClass("crossing", isCrossing)
    }
    if trimWidgets == nil && placement.trim != nil { trimWidgets = RowTrimWidgets(row: widget) }
    trimWidgets?.update(to: placement.trim)
    setShowing(true)
    accessibility.update(
      role: placement.role,
      isSelected: host?.input.selectionMode == ListSelectionMode.none ? nil : state.isSelected
    )
  }

  /// Gives the cell the list's own direction, if it has one, since widgets do not inherit theirs.
  func adopt(_ listDirection: GtkTextDirection) {
    guard listDirection != direction else { return }
    direction = listDirection
    widget.setDirectionThroughout(direction)
  }

  func setShowing(_ shows: Bool) {
    guard shows != isShowing else { return }
    isShowing = shows
    gtk_widget_set_child_visible(widget, gboolean(shows || holdsPointer))
    if !shows { accessibility.setHidden(true) }
  }

  func isWithin(_ size: ListSize) -> Bool {
    frame.maxY > 0 && frame.y < size.height && frame.maxX > 0 && frame.x < size.width
  }

  func takesInput(x: Double, y: Double) -> Bool {
    role != .decoration && x >= frame.x && x < frame.maxX && y >= frame.y && y < frame.maxY
  }

  override func naturalSize(along orientation: GtkOrientation, for size: Int32) -> Int32 {
    cell.widget.measure(orientation, atLeast: size).natural
  }

  override func allocate(width: Int32, height: Int32) { allocateCell(width: width, height: height) }

  override func draw(into snapshot: OpaquePointer?) {
    gtk_widget_snapshot_child(widget, cell.widget, snapshot)
    trimWidgets?.draw(into: snapshot)
  }
}

extension WidgetPointer {
  /// The nearest list that has this widget in one of its cells.
  @MainActor var enclosingList: WidgetHost? {
    withAncestors.compactMap { CustomWidget.owner(of: $0) as? RowWidget }.first?.host
  }
}

extension Placement.Role {
  fileprivate var cssClass: String {
    switch self {
    case .item: "item"
    case .header: "header"
    case .accessory: "accessory"
    case .decoration: "decoration"
    }
  }
}

extension RowWidget {
  func measure(_ proposal: SizeProposal) -> ListSize {
    let size: ListSize = fit(proposal)
    // Measuring a table's line may make widgets, which an allocation must not. It reports its own changes instead.
    lastMeasurement = isTableLine ? nil : (proposal, size)
    return size
  }

  /// Measuring finds the widgets' styles and shapes their text, and GTK keeps both for the allocation.
  func layOut(at size: ListSize) {
    _ = cell.widget.measure(GTK_ORIENTATION_VERTICAL, atLeast: Int32(pixels: size.width))
  }

  /// Puts the row at its frame.
  func allocateInCanvas() {
    guard isInScene else { return }
    widget.allocate(
      in: ListRect(x: frame.x, y: frame.y, width: unscaledSize.width, height: unscaledSize.height),
      scale: scale)
    // GTK caches measurements until a widget changes, so measuring on every allocation is cheap.
    if let last = lastMeasurement, fit(last.proposal) != last.size {
      lastMeasurement = nil
      host?.engine.invalidateSize(of: self)
    }
    accessibility.updateName()
  }

  /// Opacity is applied here, since a widget's own makes GTK draw its contents afresh at each change.
  func drawInCanvas(into snapshot: OpaquePointer?) {
    guard isInScene, opacity > 0, let canvas = gtk_widget_get_parent(widget) else { return }
    if opacity < 1 { gtk_snapshot_push_opacity(snapshot, opacity) }
    trimWidgets?.drawFill(in: frame, into: snapshot)
    gtk_widget_snapshot_child(canvas, widget, snapshot)
    if opacity < 1 { gtk_snapshot_pop(snapshot) }
  }

  /// Lays the cell out at the size that the engine asks for, or at the least that it needs, and clips it.
  func allocateCell(width: Int32, height: Int32) {
    // GTK calls this whenever a label's text changes, even if the cell was not configured, so the name may be
    // stale.
    accessibility.needsName = true
    let room = ListRect(
      x: 0, y: 0, width: max(Double(width) + layoutSize.width - unscaledSize.width, 0),
      height: max(Double(height) + layoutSize.height - unscaledSize.height, 0))
    let frame = trimWidgets?.allocate(in: ListSize(width: room.width, height: room.height)) ?? room
    let size = cell.widget.allocate(in: frame)
    let overflows =
      frame.x + size.width > Double(width) || size.height > Double(height) || trimWidgets?.overflows == true
    guard overflows != isClipped else { return }
    isClipped = overflows
    gtk_widget_set_overflow(widget, overflows ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE)
  }

  private func fit(_ proposal: SizeProposal) -> ListSize {
    var size: ListSize = proposal.size
    if let line = cell as? TableLineWidget {
      return ListSize(width: size.width, height: line.strip.height(estimate: size.height))
    }
    if proposal.measuresWidth {
      let height: Int32 = proposal.measuresHeight ? -1 : Int32(pixels: size.height)
      size.width = min(
        Double(widget.measure(GTK_ORIENTATION_HORIZONTAL, atLeast: height).natural), proposal.limit.width)
    }
    if proposal.measuresHeight {
      let natural: Int32 = widget.measure(GTK_ORIENTATION_VERTICAL, atLeast: Int32(pixels: size.width))
        .natural
      size.height = min(Double(natural), proposal.limit.height)
    }
    return size
  }
}
#endif
