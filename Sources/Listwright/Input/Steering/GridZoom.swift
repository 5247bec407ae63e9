/// Turns a pinch, or the notches of a wheel, into a grid's column count, and holds the item under the fingers.
///
/// The app changes the columns. Between two counts the items are drawn scaled, so that they follow the fingers.
@MainActor
final class GridZoom: Gesture {
  private struct Pinch {
    weak var section: SectionState?
    /// Where the fingers began, as a rectangle of no size that is measured from the viewport's start.
    var center: AxisRect
    var firstColumns: Int
    /// The count that the app was last given, and the one that the last pass laid out.
    var askedColumns: Int
    var shownColumns: Int
    /// How far the fingers have spread, or nil once they have been lifted.
    var spread: Double?
  }

  private let stack: SectionStack
  private let scrolling: Scrolling
  private let clock: ListClock
  private var pinch: Pinch?
  /// The part of the drawn scale that is dying away, after a change of columns or the end of the pinch.
  private var glide: Glide = Glide()

  /// The most that items are drawn larger or smaller than their layout, which shows past the first or last count.
  private static var scales: ClosedRange<Double> { 0.7...1.5 }

  init(stack: SectionStack, scrolling: Scrolling, clock: ListClock) {
    self.stack = stack
    self.scrolling = scrolling
    self.clock = clock
  }

  var isActive: Bool { pinch?.spread != nil }
  var isOnRows: Bool { false }
  var needsFrame: Bool { glide.isMoving(at: clock.passTime) }

  func wants(_ start: GestureStart) -> Bool { start.kind == .pinch && target(at: start.point) != nil }

  func begin(_ start: GestureStart) {
    let point = start.point
    guard let (section, columns, _) = target(at: point) else { return }
    scrolling.hold(at: point)
    pinch = Pinch(
      section: section, center: stack.projection.locate(point, at: 0), firstColumns: columns,
      askedColumns: columns,
      shownColumns: columns, spread: 1)
    glide = Glide()
  }

  func move(to point: ListPoint, scale spread: Double) {
    guard let current = pinch,
      let zoom = current.section?.description.setting(ZoomSetting.self)
    else { return }
    let limits = Double(zoom.columns.lowerBound)...Double(zoom.columns.upperBound)
    let columns = Int(limits.clamping(Double(current.firstColumns) / spread).rounded())
    pinch?.spread = spread
    pinch?.askedColumns = columns
    if columns != current.askedColumns { zoom.action(columns) }
  }

  func end(isCancelled: Bool, velocity: ListPoint) {
    let drawn = restingScale + glide.value(at: clock.now)
    pinch?.spread = nil
    glide = Glide(from: drawn - 1, at: clock.now, duration: Glide.duration(covering: 0, velocity: 0))
  }

  /// Takes away a column for each step.
  func step(_ start: GestureStart, by steps: Int) {
    let point = start.point
    guard let (section, shown, zoom) = target(at: point) else { return }
    // The app may not have shown the count of the last notch yet.
    let last =
      pinch.flatMap { $0.section === section && $0.shownColumns == shown ? $0.askedColumns : nil } ?? shown
    let center = stack.projection.locate(point, at: 0)
    if pinch?.center != center || !scrolling.hasNamedAnchor { scrolling.hold(at: point) }
    let columns = zoom.columns.clamping(last - steps)
    pinch = Pinch(
      section: section, center: center, firstColumns: shown, askedColumns: columns, shownColumns: shown)
    if columns != last { zoom.action(columns) }
  }

  /// Notes the columns that a pass has laid out. If their change is animated, the scale changes gradually too.
  func didLayOut(animationDuration: Double) {
    guard let columns = pinch?.section?.columnCount, columns != pinch?.shownColumns else { return }
    let drawn = restingScale + glide.value(at: clock.passTime)
    pinch?.shownColumns = columns
    if pinch?.spread == nil { pinch?.askedColumns = columns }
    glide = Glide(from: drawn - restingScale, at: clock.passTime, duration: animationDuration)
  }

  /// The scale at which a section's items are drawn, and the point of the content that it is about.
  func scale(inSection index: Int, at offset: Double) -> (center: AxisRect, factor: Double)? {
    guard let pinch, pinch.section === stack.sections[index] else { return nil }
    let factor = restingScale + glide.value(at: clock.passTime)
    return factor == 1 ? nil : (pinch.center.moved(along: offset), factor)
  }

  /// Whether some section may be drawn at another size than its layout gives.
  var isScaling: Bool { pinch != nil }

  /// The size that the fingers ask for, as a multiple of the size that the layout gives.
  private var restingScale: Double {
    guard let pinch, let spread = pinch.spread else { return 1 }
    return Self.scales.clamping(spread * Double(pinch.shownColumns) / Double(pinch.firstColumns))
  }

  private func target(at point: ListPoint) -> (section: SectionState, columns: Int, zoom: ZoomSetting)? {
    guard !stack.sections.isEmpty else { return nil }
    let section = stack.sections[
      stack.section(at: stack.projection.locate(point, at: scrolling.offset).start)]
    guard let zoom = section.description.setting(ZoomSetting.self),
      let columns = section.columnCount
    else {
      return nil
    }
    return (section, columns, zoom)
  }
}
