/// The checked numbers by which a flow breaks and fills its lines.
struct FlowRules {
  /// How an item that states no size is sized.
  var defaultFitting: Fitting
  var lineSpacing: Double
  var itemSpacing: Double
  /// The start and the breadth of the range across the section that lines may fill.
  var side: Double
  var breadth: Double
  var alignment: FlowAlignment
  /// Where an item that is shorter than its line lies on it, from 0 at the line's start to 1 at its end.
  var itemPosition: Double = 0.5

  /// The points by which items may overfill a line and still fit. Sizes such as a third of the width, once
  /// written in decimals, miss an exact fit by less than this.
  static var fitTolerance: Double { 0.01 }

  /// Where a line's first item lies, and the gap between its items.
  ///
  /// `totalBreadth` is the sum of their breadths. `commonBreadth` is the breadth of each if all have the same
  /// size, and otherwise nil.
  func distribute(count: Int, totalBreadth: Double, commonBreadth: Double?, isLast: Bool)
    -> (side: Double, gap: Double)
  {
    let spare: Double = breadth - totalBreadth - itemSpacing * Double(count - 1)
    switch alignment {
    case .leading: return (side, itemSpacing)
    case .center: return (side + spare / 2, itemSpacing)
    case .trailing: return (side + spare, itemSpacing)
    case .justified where !isLast:
      return count > 1 ? (side, itemSpacing + spare / Double(count - 1)) : (side + spare / 2, 0)
    case .justified:
      guard let commonBreadth, commonBreadth + itemSpacing > 0 else { return (side, itemSpacing) }
      // The last line is spaced as if it were full, so that its columns line up with those above.
      let columnsThatFit: Double = (breadth + itemSpacing + Self.fitTolerance) / (commonBreadth + itemSpacing)
      let columns = Int(max(1, min(columnsThatFit, Double(LayoutLimit.columns))))
      return distribute(
        count: columns, totalBreadth: commonBreadth * Double(columns), commonBreadth: commonBreadth,
        isLast: false)
    }
  }
}
