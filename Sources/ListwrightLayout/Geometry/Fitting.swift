/// How an element's view is to be measured. It never depends on the sizes that have been recorded.
package struct Fitting: Equatable, Sendable {
  /// The exact size on an axis that is not measured, and the layout's estimate on one that is.
  package var size: AxisSize
  package var measuresLength: Bool
  package var measuresBreadth: Bool
  /// The most that a measured breadth may be.
  package var breadthLimit: Double

  package init(
    size: AxisSize, measuresLength: Bool = false, measuresBreadth: Bool = false,
    breadthLimit: Double = .infinity
  ) {
    self.size = size
    self.measuresLength = measuresLength
    self.measuresBreadth = measuresBreadth
    self.breadthLimit = breadthLimit
  }

  package var isMeasured: Bool { measuresLength || measuresBreadth }
}
