/// A cell or a group in one repeat of a compositional layout, with its fractions resolved.
struct GroupNode: Equatable {
  /// A node's size, insets and margins in one direction.
  struct Metrics: Equatable {
    /// The size, rounded to whole pixels, before the insets are taken off.
    var size: Double
    var isEstimated: Bool = false
    var insetBefore: Double = 0
    var insetAfter: Double = 0
    var marginBefore: LayoutSpacing = 0
    var marginAfter: LayoutSpacing = 0

    var margins: Double { marginBefore.minimum + marginAfter.minimum }
    var flexibleMargins: Int { (marginBefore.isFlexible ? 1 : 0) + (marginAfter.isFlexible ? 1 : 0) }

    /// What is left of a size inside the insets.
    func inner(_ size: Double) -> Double { (size - insetBefore - insetAfter).clampedLength }
  }

  var metrics: PerDirection<Metrics>
  /// The direction in which the children follow one another. With nil, as in a custom group, each child is
  /// positioned by its own margins alone.
  var direction: Direction?
  var spacing: LayoutSpacing = 0
  /// The number of its first cell within the repeat.
  var firstItem: Int
  /// Nodes are stored depth first. This is the index after its last descendant.
  var subtreeEnd: Int = 0
  /// The most that a cell's measured breadth may be.
  var breadthLimit: Double

  var innerSize: AxisSize {
    AxisSize(
      length: metrics.along.inner(metrics.along.size), breadth: metrics.across.inner(metrics.across.size))
  }

  var fitting: Fitting {
    Fitting(
      size: innerSize, measuresLength: metrics.along.isEstimated, measuresBreadth: metrics.across.isEstimated,
      breadthLimit: metrics.across.isEstimated ? breadthLimit : .infinity)
  }

  /// Takes the node's insets off the frame in which it was placed, giving the frame of its view.
  func inset(_ frame: AxisRect) -> AxisRect {
    AxisRect(
      start: frame.start + metrics.along.insetBefore, side: frame.side + metrics.across.insetBefore,
      length: metrics.along.inner(frame.length), breadth: metrics.across.inner(frame.breadth))
  }
}
