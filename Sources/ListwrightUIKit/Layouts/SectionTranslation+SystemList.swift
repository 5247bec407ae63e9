#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright

extension SectionTranslation {
  /// Makes the section one of UIKit's own lists if it has a look or swipes, which only those have.
  ///
  /// UIKit measures every row of such a list, so a stated height holds only for a cell that the presenter wraps.
  mutating func adoptSystemList(look: SectionLook?, hasSwipes: Bool, wrapsEveryCell: Bool) {
    guard isVerticalList else {
      if look != nil {
        reportUnsupported("give a look to anything but a vertical list", instead: "it is left out")
      }
      return
    }
    guard look != nil || hasSwipes else { return }
    guard wrapsEveryCell || shape.frames == nil && rows.allSatisfy(\.height.isEstimated) else {
      return report(
        "UIKit's list measures every collection view cell, so these rows keep their heights and have no swipes or look.",
        fix: "Let the cells size themselves, or use plain views or a ListScrollView.")
    }
    (shape.isSystemList, shape.look) = (true, look)
    // A group that holds every row has the spacing inside it.
    if let frames = shape.frames, frames.count > 1 { shape.spacing = frames[1].y - frames[0].maxY }
    if case .group(_, _, let spacing, _) = shape.group.content { shape.spacing = spacing.minimum }
  }

  /// The height that a row of one of UIKit's lists must answer when it is measured, or nil if it sizes itself.
  func statedHeight(ofRow index: Int) -> Double? {
    guard shape.isSystemList else { return nil }
    if let frames = shape.frames {
      return (frames.indices.contains(index) ? frames[index] : frames.first)?.height
    }
    let row = rows.indices.contains(index) ? rows[index] : shape.group
    return row.height.isEstimated ? nil : row.height.value
  }

  /// An item for each row if their heights differ, and otherwise one for all.
  private var rows: [LayoutItem] {
    if case .group(_, _, _, let items) = shape.group.content { items } else { [shape.group] }
  }
}
#endif
