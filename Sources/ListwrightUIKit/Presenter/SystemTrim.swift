#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// What the presenter adds to a cell: the accessories of edit mode, and a group's background. The app's own are left alone.
@MainActor
struct SystemTrim {
  /// Whether the cell is in one of UIKit's inset lists.
  var isInset: Bool = false
  /// Which controls the presenter has added.
  private var added: (delete: Bool, mark: Bool, handle: Bool) = (false, false, false)
  private var hasBackground: Bool = false
  private var hasDrawnGroup: Bool = false

  /// Draws the look of a section that has several groups, as a `ListScrollView` does.
  mutating func drawGroup(in cell: UICollectionViewCell, for item: PresentedItem) {
    let section = item.section.description
    let position = item.section.drawsOwnGroups ? section.groupPosition(ofItem: item.index) : nil
    guard position != nil || hasDrawnGroup else { return }
    hasDrawnGroup = position != nil
    cell.contentView.drawAsRow(
      with: position.map {
        RowTrim(
          look: section.look, isFirst: $0.isFirst, isLast: $0.isLast,
          isMirrored: cell.effectiveUserInterfaceLayoutDirection == .rightToLeft)
      })
  }

  /// Gives a cell that has no background its group's card. A SwiftUI row gets the system's highlight too.
  mutating func drawBackground(of cell: UICollectionViewCell) {
    let isWanted = isInset || cell is any SwiftUICell && (cell.isSelected || cell.isHighlighted)
    guard isWanted != hasBackground else { return }
    if let own = cell as? UICollectionViewListCell {
      // Any other list cell gets its background from UIKit.
      guard cell is HostingCell || cell is any SwiftUICell else { return }
      own.backgroundConfiguration = isWanted ? own.defaultBackgroundConfiguration() : .clear()
    } else {
      let isBare =
        cell.backgroundConfiguration == nil && cell.backgroundView == nil
        && cell.backgroundColor?.cgColor.alpha ?? 0 == 0
      guard isBare || hasBackground else { return }
      cell.backgroundConfiguration = isWanted ? .listGroupedCell() : nil
    }
    hasBackground = isWanted
  }

  /// Puts the controls beside the cell's own accessories, and returns whether that has changed any.
  mutating func setControls(of cell: UICollectionViewListCell, delete: Bool, mark: Bool, handle: Bool) -> Bool
  {
    guard delete || mark || handle || added != (false, false, false) else { return false }
    var (accessories, hasChanged) = (cell.accessories, false)
    // UIKit throws for two system accessories of one kind, so a cell that has its own keeps that.
    func set(
      _ control: UICellAccessory, isWanted: Bool, isOurs: inout Bool, isSameKind: (UICellAccessory) -> Bool
    ) {
      let isThere = accessories.contains(where: isSameKind)
      if isWanted && !isThere { accessories.append(control) }
      if !isWanted && isOurs { accessories.removeAll(where: isSameKind) }
      hasChanged = hasChanged || (isWanted ? !isThere : isOurs && isThere)
      isOurs = isWanted && (isOurs || !isThere)
    }
    set(.delete(), isWanted: delete, isOurs: &added.delete) {
      if case .delete = $0.accessoryType { true } else { false }
    }
    set(.multiselect(), isWanted: mark, isOurs: &added.mark) {
      if case .multiselect = $0.accessoryType { true } else { false }
    }
    set(.reorder(), isWanted: handle, isOurs: &added.handle) {
      if case .reorder = $0.accessoryType { true } else { false }
    }
    if hasChanged { cell.accessories = accessories }
    return hasChanged
  }
}
#endif
