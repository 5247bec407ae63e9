/// The bounds inside which a layout's arithmetic cannot overflow and its work stays small.
package enum LayoutLimit {
  /// The longest item, spacing, inset or container, in points.
  package static var length: Double { 1_000_000 }
  /// The most columns in a grid or a waterfall, and the most items on a line of a flow.
  package static var columns: Int { 1_024 }
  /// The most groups, or functions of the container, one inside another.
  package static var depth: Int { 32 }
  /// The most items and groups in one repeat of a compositional group.
  package static var groupSize: Int { 10_000 }
  /// The most items that may be given a length of zero. The limit is needed because they are all on screen at
  /// once.
  package static var emptyItems: Int { 256 }
  /// How far a cell or a badge may lie outside its group. It bounds the work of a query, which must look
  /// through every group that could reach into its window.
  static var overhang: Double { 10_000 }
  /// The longest section that an app's own layout may make, in points.
  static var customLength: Double { 1e13 }
  /// The most items that an app's own layout may name for one query.
  static var namedItems: Int { 100_000 }
  /// The most items that a geometry places.
  static var items: Int { 1 << 32 }
  /// The scales at which the longest item's pixels fit in 32 bits.
  static var scales: ClosedRange<Double> { 0.0625...64 }
  /// The most problems that one section reports.
  static var problems: Int { 8 }
}

extension Double {
  /// Whether this is a usable size or spacing. NaN is not.
  var isValidLength: Bool { self >= 0 && self <= LayoutLimit.length }

  /// The nearest usable size, where NaN gives zero.
  var clampedLength: Double { self > 0 ? Swift.min(self, LayoutLimit.length) : 0 }
}
