/// Checks a layout's numbers. It replaces each one that is not safe to use, and records a problem for it.
struct LayoutCheck {
  let axis: ListAxis
  let pixels: PixelGrid
  let containerSize: AxisSize
  let itemCount: Int
  private(set) var problems: [LayoutProblem] = []

  init(_ input: LayoutInput) {
    let container: LayoutContainer = input.container
    let scales: ClosedRange<Double> = LayoutLimit.scales
    axis = container.axis
    pixels = PixelGrid(scale: min(scales.upperBound, max(scales.lowerBound, container.scale)))
    containerSize = axis.turn(
      ListSize(width: container.size.width.clampedLength, height: container.size.height.clampedLength))
    itemCount = (0...LayoutLimit.items).clamping(input.count)
  }

  mutating func report(item: Int? = nil, _ cause: @autoclosure () -> String, fix: String) {
    guard problems.count < LayoutLimit.problems else { return }
    let problem = LayoutProblem(item: item, cause: cause(), fix: fix)
    if !problems.contains(problem) { problems.append(problem) }
  }

  mutating func spacing(_ points: Double) -> Double {
    if points.isValidLength { return points }
    report("A spacing is \(points), so 0 is used.", fix: "Give a spacing from 0 to 1,000,000 points.")
    return 0
  }

  /// A distance that may be negative.
  mutating func offset(_ points: Double) -> Double {
    if abs(points).isValidLength { return points }
    report("An inset or offset is \(points), so 0 is used.", fix: "Keep it within 1,000,000 points of 0.")
    return 0
  }

  /// Insets that may be negative at any edge.
  mutating func offsets(_ insets: ListInsets) -> AxisInsets {
    let converted: AxisInsets = axis.turn(insets)
    return AxisInsets(
      start: offset(converted.start), end: offset(converted.end), near: offset(converted.near),
      far: offset(converted.far))
  }

  /// A section's insets, which may be negative only at the sides, since sections cannot overlap.
  mutating func insets(_ insets: ListInsets) -> AxisInsets {
    var checked: AxisInsets = offsets(insets)
    if min(checked.start, checked.end) < 0 {
      report(
        "An inset along the scroll axis is negative, so 0 is used.",
        fix: "Make it 0 or more: sections cannot overlap.")
      checked.start = max(checked.start, 0)
      checked.end = max(checked.end, 0)
    }
    return checked
  }

  /// A height in points, not yet rounded. `viewCount` is how many views share it. If the height is zero and
  /// there are more of them than `LayoutLimit.emptyItems`, 1 point is used.
  mutating func length(of height: ItemHeight, itemBreadth: Double, viewCount: Int, item: Int? = nil)
    -> CheckedLength
  {
    let points: Double = height.length(itemBreadth: itemBreadth, sectionBreadth: containerSize.breadth)
    // With both breadths at 1, the result depends only on the number that the app wrote.
    let written: Double = height.length(itemBreadth: 1, sectionBreadth: 1)
    guard written.isValidLength, points.isValidLength, height != .aspectRatio(.infinity) else {
      report(
        item: item, "The height \(height) cannot be used, so the view is measured instead.",
        fix: "Give a height that comes to between 0 and 1,000,000 points.")
      return CheckedLength(points: ItemHeight.defaultEstimate, isEstimated: true)
    }
    if points > 0 || viewCount <= LayoutLimit.emptyItems {
      return CheckedLength(points: points, isEstimated: height.isEstimated)
    }
    if written == 0 { reportEmptyItems(item: item) }
    return CheckedLength(points: 1, isEstimated: height.isEstimated)
  }

  mutating func reportEmptyItems(item: Int?) {
    report(
      item: item, "More than 256 items have a size of 0, so 1 point is used.",
      fix: "Give them a size, or leave them out of the section.")
  }
}

/// A width or a height that `LayoutCheck` has found safe to use.
struct CheckedLength: Equatable {
  var points: Double
  /// Whether `points` only stands in for a measurement.
  var isEstimated: Bool
}

extension ItemHeight {
  /// The height of a view for which nothing states one.
  static var unstated: ItemHeight { .estimated(defaultEstimate) }
}
