/// A list with no screen, for tests. It runs the same engine as every other list.
///
/// Content with no registered cell gets a recording cell, and without a `measure` closure a row measures as its
/// estimate. Reading a result, or acting as the user, first runs the waiting pass. Time moves only when told to.
///
/// ```swift
/// let list = HeadlessList(width: 320, height: 480)
/// list.selectionMode = .single
/// list.show { ListSection("trees", items: ["Alder", "Birch"]) }
/// list.tap("Birch", in: "trees")
/// #expect(list.selectedItems(String.self) == ["Birch"])
/// ```
///
/// If callbacks keep changing the list, bringing it up to date stops after 64 rounds. A call that names a row that is
/// missing, or of another kind, does nothing and adds to ``diagnostics``.
@MainActor
public final class HeadlessList: HostedList {
  /// Running totals of the work that a list has done.
  public struct Counts: Hashable, Sendable {
    /// Cells that were made, not reused.
    public internal(set) var cellsMade: Int = 0
    /// Times that a cell was given content.
    public internal(set) var configured: Int = 0
    /// Times that a cell was asked for its size.
    public internal(set) var measured: Int = 0
    /// Frames in which the list, not the user, changed the offset.
    public internal(set) var offsetChanges: Int = 0
  }

  /// The state behind the list's methods. Tests have no need of it.
  public let engine: ListEngine = ListEngine()
  /// Whether taps and drags are a finger's. By default they are a pointer's.
  ///
  /// A finger's tap activates an item, or else adds it to a multiple selection. Its drag across a row swipes it.
  public var actsAsFinger: Bool = false
  let host: HeadlessHost
  /// The gesture that `drag(to:)` and `drop()` go on with.
  var gesture: (any GestureHandle)?
  /// The drag of the platform's own that this list has started or been handed, until it is dropped.
  var transfer: HeadlessTransfer?
  /// The row whose menu is open, and the entries that the menu shows.
  var openedMenu: (key: ItemKey, entries: [RowAction])?
  /// The seconds by which frames have outlasted their time, in all. Only what the test has spent counts.
  public internal(set) var lateTime: Double = 0
  /// Whether cells that do not show are waiting for another frame.
  var hasCellsToPrepare: Bool = false
  private var flushDepth: Int = 0

  /// Creates an empty list, on screen, with `scale` pixels to the point.
  public init(width: Double, height: Double, scale: Double = 1) {
    host = HeadlessHost(size: ListSize(width: width, height: height), scale: scale)
    engine.host = host
    engine.writeClipboard = { [weak host] in host?.clipboard = $0 }
    engine.readClipboard = { [weak host] in $0(host?.clipboard) }
    register(HeadlessColumnsCell<ListTableRow>.self)
    register(HeadlessColumnsCell<TableHeader>.self)
    engine.willRead = { [weak self] in self?.flush() }
    engine.presentation.log.observer = { [weak host] in host?.diagnostics.append($0) }
  }

  /// Says how tall a cell that shows `type` would be at a width. In a horizontal list it gives the width for a height.
  public func measure<Content>(_ type: Content.Type, _ height: @escaping (Content, _ width: Double) -> Double)
  {
    addMeasure(type) { [weak engine] content, proposal in
      let isVertical: Bool = engine?.axis != .horizontal
      var size: ListSize = proposal.size
      if isVertical {
        size.height = height(content, size.width)
      } else {
        size.width = height(content, size.height)
      }
      return size
    }
  }

  /// Says what size a cell that shows `type` would need, for layouts that measure widths too.
  ///
  /// `size` is given the layout's estimate, which is exact on an axis that is not measured.
  public func measureSize<Content>(
    _ type: Content.Type, _ size: @escaping (Content, _ estimate: ListSize) -> ListSize
  ) {
    addMeasure(type) { size($0, $1.size) }
  }

  /// The direction in which the list is read.
  public var layoutDirection: ListDirection {
    get { host.viewport.direction }
    set { host.viewport.direction = newValue }
  }

  /// What bars or a keyboard would cover.
  public var safeAreaInsets: ListInsets {
    get { host.viewport.insets }
    set { host.viewport.insets = newValue }
  }

  /// Whether the system asks for reduced motion.
  public var reducesMotion: Bool {
    get { host.viewport.reducesMotion }
    set { host.viewport.reducesMotion = newValue }
  }

  /// Whether the list is on screen. Set it to leave the screen and to rejoin it.
  public var isOnScreen: Bool {
    get { host.viewport.isOnScreen }
    set { act { host.viewport.isOnScreen = newValue } }
  }

  /// Whether a finger is on the list, scrolling it.
  public var isDragging: Bool {
    get { host.viewport.isDragging }
    set { act { host.viewport.isDragging = newValue } }
  }

  /// Changes the viewport's size.
  public func resize(width: Double, height: Double) {
    act { host.viewport.size = ListSize(width: width, height: height) }
  }

  /// Adds to the offset, as the user's scrolling does, and stops at the ends.
  public func scroll(by distance: Double) {
    flush()
    guard !distance.isNaN else { return }
    var rest: Double = distance
    // Measuring may move the end that the scroll stopped at, and the rest of the distance then follows it.
    var budget = PassBudget.headlessCall
    while budget.spend() {
      let target: ListPoint = engine.hostOffset(scrollingBy: rest)
      let step: Double = abs(target.x - host.viewport.offset.x) + abs(target.y - host.viewport.offset.y)
      guard step > Tolerance.rounding, !engine.isInPass, isOnScreen else { return }
      act { host.viewport.offset = target }
      guard abs(rest) - step > Tolerance.rounding else { return }
      rest -= rest > 0 ? step : -step
    }
  }

  /// Runs the waiting pass, does something, and runs the pass that it causes.
  @discardableResult
  func act<Result>(_ body: () -> Result) -> Result {
    flush()
    defer { flush() }
    return body()
  }

  func flush() {
    var budget = PassBudget.headlessCall
    // What the app does from a callback belongs to the frame that called it.
    if flushDepth == 0 { host.frameNumber += 1 }
    flushDepth += 1
    defer { flushDepth -= 1 }
    while !engine.isInPass && (host.needsPass || presentation.hasUpdate || engine.hasOutdatedCells)
      && budget.spend()
    {
      host.needsPass = false
      engine.runPass()
    }
  }

  private func addMeasure<Content>(
    _ type: Content.Type, _ measure: @escaping (Content, SizeProposal) -> ListSize
  ) {
    host.measures.insert({ content, proposal in (content as? Content).map { measure($0, proposal) } }, at: 0)
    engine.invalidateSizes()
  }
}
