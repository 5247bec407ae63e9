import Foundation

/// Orders values by `<`, with those that are not a number first.
///
/// NaN is neither less nor greater than anything. A sort that took it as equal to everything would leave the other
/// values out of order too.
package struct ValueOrder<Value: Comparable>: SortComparator {
  package var order: SortOrder = .forward

  package init() {}

  package func compare(_ first: Value, _ second: Value) -> ComparisonResult {
    let (left, right) = order == .forward ? (first, second) : (second, first)
    if left < right { return .orderedAscending }
    if right < left { return .orderedDescending }
    // Only NaN, or a value that holds one, differs from itself.
    let (isLeftNaN, isRightNaN) = (left != left, right != right)
    return isLeftNaN == isRightNaN ? .orderedSame : isLeftNaN ? .orderedAscending : .orderedDescending
  }
}

/// Orders text as a file manager does: numbers by their value, and letters whatever their case.
package struct NaturalOrder: SortComparator {
  package var order: SortOrder = .forward

  package init() {}

  package func compare(_ first: String, _ second: String) -> ComparisonResult {
    order == .forward ? first.localizedStandardCompare(second) : second.localizedStandardCompare(first)
  }
}
