#if GTK
import CListwrightGTK
import Listwright

/// Joins an engine to a canvas, its window's clock and its input.
@MainActor
final class WidgetHost: ListHost, HostedList {
  let engine: ListEngine = ListEngine()
  let canvas: Canvas = Canvas()
  let scheduler: PassScheduler = PassScheduler()
  private(set) var activity: ScrollActivity = ScrollActivity()
  private(set) var axis: ListAxis = .vertical
  private(set) lazy var focus: FocusKeeper = FocusKeeper(host: self)
  private(set) lazy var menu: ContextMenu = ContextMenu(host: self)
  private(set) lazy var pointer: PointerInput = PointerInput(host: self)
  private(set) lazy var textClicks: TextClickInput = TextClickInput(host: self)
  private(set) lazy var dragSource: DragSource = DragSource(host: self)
  private(set) lazy var tableRole: TableRole = TableRole(host: self)
  private(set) lazy var finding: FindBarKeeper = FindBarKeeper(host: self)
  private lazy var naturalLength: NaturalLength = NaturalLength(host: self)
  private lazy var dropTarget: DropTarget = DropTarget(host: self)
  private(set) lazy var keys: KeyInput = KeyInput(host: self)
  private lazy var wheel: WheelTracker = WheelTracker(input: input)
  private lazy var pull: PullToRefresh = PullToRefresh(host: self)
  private lazy var pinch: PinchInput = PinchInput(host: self)
  private var font: FontWatcher = FontWatcher()
  private var indexStrip: IndexStrip?
  private var isOnScreen: Bool = false
  private var window: WindowWatcher?
  private var scroller: Scroller?
  private var scrollerWatcher: ScrollerWatcher?
  private var isMultiSelectable: Bool = false
  private var signals: [Signal] = []

  init() {
    DefaultStyle.install()
    engine.host = self
    engine.writeClipboard = { [unowned self] in
      gdk_clipboard_set_text(gtk_widget_get_clipboard(canvas.widget), $0.withoutNUL)
    }
    engine.readClipboard = { [unowned self] in ClipboardReader.read(from: canvas.widget, then: $0) }
    engine.presentation.commitComposition = { [weak canvas] in
      if let widget = canvas?.widget, widget.containsFocus { widget.focusedEditor?.commitComposition() }
    }
    // These lazy properties are made now, because each adds its event controllers to the canvas as it is made.
    _ = (pointer, textClicks, dropTarget, keys, menu, pinch)
    scheduler.onPass = { [unowned self] in withExtendedLifetime(self) { runPass() } }
    scheduler.onIdleTime = { [unowned self] in withExtendedLifetime(self) { engine.useIdleTime() } }
    scheduler.onAskForFrame = { [weak self] in self?.window?.expectFrame() }
    for adjustment in [canvas.horizontal, canvas.vertical] {
      adjustment.onScroll = { [unowned self] in
        activity.didScroll()
        setNeedsPass()
      }
      // A scrolled window that is on screen maps its new child before it hands over its adjustments.
      adjustment.onAdopt = { [weak self] in
        self?.watchScroller()
        self?.naturalLength.updateScroller()
      }
    }
    canvas.onMeasure = { [weak self] in self?.naturalLength.answer(along: $0, for: $1) ?? 0 }
    canvas.onAllocate = { [unowned self] isResized in
      if isResized { setNeedsPass() }
      if font.update(from: canvas.widget) { engine.invalidateSizes() }
      menu.allocate()
      pull.allocate()
      indexStrip?.allocateInCanvas()
      finding.bar?.allocateInCanvas()
      if finding.bar?.height ?? 0 != canvas.topInset { setNeedsPass() }
    }
    signals = [
      Signal(canvas.widget, "map") { [unowned self] in didMove(isOnScreen: true) },
      Signal(canvas.widget, "unmap") { [unowned self] in didMove(isOnScreen: false) },
      Signal(canvas.widget, "direction-changed") { [unowned self] in setNeedsPass() },
    ]
  }

  var input: any ListInput { engine.input }
  var time: Double { scheduler.now }
  var workTime: Double { scheduler.workTime }
  var deadline: FrameDeadline { scheduler.deadline }
  var frameNumber: Int { scheduler.frameNumber }
  var fallbackCell: any ListCell.Type { FallbackCell.self }
  var requiresCells: Bool { true }
  var doubleClickTime: Double {
    Double(listwright_get_int(canvas.widget.settings, "gtk-double-click-time")) / 1000
  }

  /// The scale stays 1, since GTK gives widgets whole points whatever the screen.
  var viewport: Viewport {
    var viewport = Viewport(size: canvas.size)
    viewport.offset = canvas.offset
    viewport.insets.top = canvas.topInset
    viewport.textScale = font.textScale
    viewport.indexBreadth = IndexStrip.coveredBreadth
    viewport.direction =
      gtk_widget_get_direction(canvas.widget) == GTK_TEXT_DIR_RTL ? .rightToLeft : .leftToRight
    viewport.isDragging = activity.isDragging
    viewport.isCoasting = activity.isCoasting
    viewport.reducesMotion = listwright_reduces_motion(canvas.widget.settings) != 0
    viewport.isOnScreen = gtk_widget_get_mapped(canvas.widget) != 0 && window?.isOutOfSight != true
    return viewport
  }

  func attach(_ cell: any ListCell) -> (any HostedView)? {
    guard let cell = cell as? any WidgetBacked, gtk_widget_get_parent(cell.widget) == nil else { return nil }
    let row = RowWidget(cell: cell, host: self)
    canvas.add(row)
    return row
  }

  func commit(_ scene: HostScene) {
    axis = scene.axis
    // GTK also springs back from a wheel that has turned past an end, and would undo a request meanwhile.
    if scene.stopsScrolling,
      activity.isCoasting || (scene.offsetDelta != .zero && !activity.isPressed && !activity.isDragging)
    {
      scroller?.stopFling()
    }
    update(
      canvas.horizontal, length: scene.contentSize.width, page: canvas.size.width, by: scene.offsetDelta.x)
    update(
      canvas.vertical, length: scene.contentSize.height + canvas.topInset, page: canvas.size.height,
      by: scene.offsetDelta.y)
    canvas.show(scene.placements)
    focus.matchScene()
    canvas.hideUnusedRows()
    pull.update()
    tableRole.update()
    updateIndexStrip()
    if isMultiSelectable != (input.selectionMode == .multiple) {
      isMultiSelectable.toggle()
      listwright_describe_flag(
        canvas.widget, GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, gboolean(isMultiSelectable))
    }
    if activity.didPass(at: time) || scene.needsFrame { scheduler.requestFrame() }
  }

  func setNeedsPass() { scheduler.requestPass() }

  func setNeedsIdleTime() { scheduler.requestIdleTime() }

  func fittingLengthMayChange() { naturalLength.mayChange() }

  func presentFindBar() -> Bool {
    finding.show()
    return true
  }

  /// Stops listening to GTK and calling the app. Taking the widgets apart emits signals, and no handler may run for
  /// those.
  func shutDown() {
    engine.host = nil
    signals = []
    didMove(isOnScreen: false)
  }

  private func runPass() {
    if !engine.isInPass { canvas.topInset = finding.bar?.height ?? 0 }
    engine.runPass()
    guard engine.host != nil else { return }
    finding.update(isOnScreen: isOnScreen)
    naturalLength.didPass()
  }

  private func updateIndexStrip() {
    if input.indexTitles.titles.isEmpty {
      if let strip = indexStrip.take() { gtk_widget_unparent(strip.widget) }
    } else if indexStrip == nil {
      indexStrip = IndexStrip(host: self)
    }
    canvas.indexStrip = indexStrip?.widget
    indexStrip?.update()
  }

  private func watchScroller() {
    activity = ScrollActivity()
    scroller = isOnScreen ? Scroller(of: canvas) : nil
    let watched = isOnScreen ? scroller?.widget ?? gtk_widget_get_parent(canvas.widget) : nil
    scrollerWatcher = watched.map { ScrollerWatcher(on: $0) { [weak self] in self?.handle($0) ?? false } }
  }

  private func didMove(isOnScreen: Bool) {
    self.isOnScreen = isOnScreen
    window = isOnScreen ? WindowWatcher(around: canvas.widget) { [weak self] in self?.chooseClock() } : nil
    chooseClock()
    watchScroller()
    focus.watch(isOnScreen ? gtk_widget_get_root(canvas.widget) : nil)
    if !isOnScreen { menu.close() }
  }

  private func chooseClock() {
    let hasFrames = isOnScreen && window?.isOutOfSight != true
    scheduler.use(hasFrames ? gtk_widget_get_frame_clock(canvas.widget) : nil)
  }

  /// Returns whether the event is kept from the scrolled window.
  func handle(_ event: ScrollerEvent) -> Bool {
    if scrollerWatcher?.isControlHeld == true && wheel.zoom(event, pointer: pointer.position) { return true }
    if wheel.handle(event, pointer: pointer.position, axis: axis, time: time) { return true }
    let wasDragging: Bool = activity.isDragging
    activity.handle(event)
    if wasDragging != activity.isDragging { setNeedsPass() }
    pull.handle(event)
    tableRole.applyWhenFree()
    return false
  }

  private func update(_ adjustment: ScrollAdjustment, length: Double, page: Double, by delta: Double) {
    // A spring goes on writing the value of the end that it began at, which would undo the change.
    let maySpringBack = activity.maySpringBack && adjustment.isAtAnEnd
    if maySpringBack && delta != 0 {
      scroller?.stopFling()
      activity.didStopSpring()
    }
    let didChange = adjustment.update(length: length, page: page, delta: delta, keepsValue: activity.isMoving)
    if didChange, activity.isCoasting || maySpringBack { scroller?.updateFlingBounds(from: adjustment) }
  }
}
#endif
