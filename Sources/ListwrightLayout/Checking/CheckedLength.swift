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
