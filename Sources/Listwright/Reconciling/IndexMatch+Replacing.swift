import ListwrightDiff

extension IndexMatch {
  /// The new position that stands where an old one did, between the neighbours that kept their order. It is
  /// `newCount` if that is past the end.
  ///
  /// - Complexity: O(*r*) in the runs.
  func position(replacing index: Int) -> Int {
    let before: Run? = runs.last { !$0.isMoved && $0.old <= index }
    if let run = before, run.oldRange.contains(index) { return run.new + index - run.old }
    let gapEnd: Int = runs.first { !$0.isMoved && $0.old > index }?.new ?? newCount
    return min((before?.newRange.upperBound ?? 0) + index - (before?.oldRange.upperBound ?? 0), gapEnd)
  }
}
