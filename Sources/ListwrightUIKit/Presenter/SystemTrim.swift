#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// What the presenter asks of one of UIKit's list cells: the accessories of edit mode, and a group's background.
@MainActor
struct SystemTrim {
  /// Whether there is a check mark, and whether there is a handle.
  private var controls: (mark: Bool, handle: Bool) = (false, false)
  private var isInset: Bool = false
  private var hasDrawnGroup: Bool = false

  /// Draws the look of a section that has several groups, as a `ListScrollView` does.
  mutating func drawGroup(in cell: UICollectionViewListCell, for item: PresentedItem) {
    let section = item.section.description
    let position = item.section.drawsOwnGroups ? section.groupPosition(ofItem: item.index) : nil
    guard position != nil || hasDrawnGroup else { return }
    hasDrawnGroup = position != nil
    cell.contentView.drawAsGroupRow(
      isInset: position != nil && section.look?.isInset == true, isFirst: position?.isFirst ?? true,
      isLast: position?.isLast ?? true)
  }

  /// Changes only what differs from the last call, so accessories and backgrounds of the app's own are kept.
  /// Returns whether the accessories have changed.
  mutating func apply(to cell: UICollectionViewListCell, mark: Bool, handle: Bool, isInset newIsInset: Bool)
    -> Bool
  {
    if newIsInset != isInset, cell is HostingCell {
      cell.backgroundConfiguration = newIsInset ? cell.defaultBackgroundConfiguration() : .clear()
    }
    isInset = newIsInset
    let oldCount = [controls.mark, controls.handle].count { $0 }
    // UIKit throws for two system accessories of one kind, so a cell that has its own is left to them.
    guard cell.accessories.count == oldCount, (mark, handle) != controls else { return false }
    controls = (mark, handle)
    cell.accessories = (mark ? [.multiselect()] : []) + (handle ? [.reorder()] : [])
    return true
  }
}
#endif
