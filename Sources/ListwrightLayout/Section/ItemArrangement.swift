/// Where a section's items and their badges lie. Along the scroll axis, 0 is just inside the first inset.
///
/// Reading may mutate, so that an arrangement can put off a reflow until its result is needed.
protocol ItemArrangement {
  var length: Double { mutating get }
  var rowHeights: RowHeightPolicy { get }

  /// Where an item or a badge is, or nil if there is no such view. `slot.index` must be a valid item index.
  mutating func element(at slot: ElementSlot) -> LayoutElement?
  /// Appends the items and badges that touch `window`. It is called only if there is at least one item.
  mutating func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement])
  /// Records or forgets a size, and returns whether a frame changed. `slot.index` must be a valid item index.
  mutating func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool
  /// Whether an item's length is only a guess. `item` must be a valid index.
  func isGuessed(item: Int) -> Bool
  /// Sets the guess, and returns whether any frame may have changed.
  mutating func guess(_ length: Double, mayReflow: Bool) -> Bool
  /// Copies from the previous arrangement the measurements that are still good estimates.
  mutating func copyMeasurements(from old: Self, surviving: [SurvivingRun])

  /// Returns, once, a fault that only a query could find.
  mutating func takeLateProblem() -> LayoutProblem?

  /// The part of the section that scrolls across the list, if it has one.
  static func track(of section: ArrangedSection<Self>) -> (any OrthogonalTrack)?
}

extension ItemArrangement {
  func isGuessed(item: Int) -> Bool { false }
  func guess(_ length: Double, mayReflow: Bool) -> Bool { false }
  func takeLateProblem() -> LayoutProblem? { nil }
  static func track(of section: ArrangedSection<Self>) -> (any OrthogonalTrack)? { nil }
}

extension LayoutWindow {
  /// The points by which a window is widened, so that rounding error loses no element that just touches it.
  private static var edgeTolerance: Double { 1e-7 }

  /// The window in coordinates that start at `origin` along the scroll axis, widened by `edgeTolerance`.
  func relative(to origin: Double) -> LayoutWindow {
    let tolerance: Double = Self.edgeTolerance
    return LayoutWindow(
      along: (along.lowerBound - origin - tolerance)...(along.upperBound - origin + tolerance),
      across: (across.lowerBound - tolerance)...(across.upperBound + tolerance), limit: limit)
  }

  func touches(_ frame: AxisRect) -> Bool {
    frame.start <= along.upperBound && frame.end >= along.lowerBound
  }
}
