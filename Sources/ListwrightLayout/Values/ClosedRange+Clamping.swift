extension ClosedRange {
  /// The value in the range that is nearest to `value`.
  @inlinable
  package func clamping(_ value: Bound) -> Bound {
    Swift.min(Swift.max(value, lowerBound), upperBound)
  }
}
