extension Range<Int> {
  /// The first number that passes a test which every later one passes too, or else `upperBound`. O(log n).
  @inlinable
  package func partitionPoint(where passes: (Int) -> Bool) -> Int {
    var low: Int = lowerBound
    var high: Int = upperBound
    while low < high {
      let middle: Int = low + (high - low) / 2
      if passes(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
