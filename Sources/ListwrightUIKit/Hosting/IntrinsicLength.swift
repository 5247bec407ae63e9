#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Tells UIKit how long a list that has a `fittingLimit` would like to be.
@MainActor
struct IntrinsicLength {
  /// The length as of the last layout. It is nil while the list has no limit.
  private var length: Double?

  /// The list's length at a breadth, or nil if it has no limit.
  ///
  /// - Parameter breadth: With zero it is the list's own, or before its first layout that of the nearest view that has one.
  static func of(_ list: ListScrollView, breadth: Double = 0) -> Double? {
    guard let limit = list.fittingLimit else { return nil }
    let known = sequence(first: list as UIView, next: \.superview).lazy.map {
      list.axis.turn(ListSize($0.bounds.size)).breadth
    }
    return list.engine.fittingLength(upTo: limit, breadth: breadth > 0 ? breadth : known.first { $0 > 0 })
  }

  /// Asks for another size if the last pass has changed the length.
  mutating func didLayOut(_ list: ListScrollView) {
    let latest = Self.of(list)
    guard latest != length else { return }
    // A list that bounced with nowhere to go would take the pan from a list or a sheet around it.
    if (latest == nil) != (length == nil) {
      (list.alwaysBounceVertical, list.alwaysBounceHorizontal) = (
        latest == nil && list.axis == .vertical, latest == nil && list.axis == .horizontal
      )
    }
    length = latest
    list.invalidateIntrinsicContentSize()
    if let (outer, container) = list.enclosingCell { outer.engine.invalidateSize(of: container) }
  }
}

extension UIView {
  /// The nearest list that has this view in one of its cells, and the view around that cell.
  var enclosingCell: (list: ListScrollView, container: CellContainer)? {
    let container = sequence(first: self, next: \.superview).lazy.compactMap { $0 as? CellContainer }.first
    return container.flatMap { container in
      (container.enclosingScrollView as? ListScrollView).map { ($0, container) }
    }
  }
}
#endif
