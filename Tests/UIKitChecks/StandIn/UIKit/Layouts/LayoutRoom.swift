internal import ListwrightLayout

// UIKit throws "There is no room for this NSCollectionLayoutGroup" where insets leave nothing, and "This group
// cannot fit even a single item" where the first item is larger than its group.
extension NSCollectionLayoutSection {
  func requireRoom(in size: CGSize, isVertical: Bool) {
    var room = ListSize(width: size.width, height: size.height)
    if isVertical {
      room.width -= contentInsets.leading + contentInsets.trailing
    } else {
      room.height -= contentInsets.top + contentInsets.bottom
    }
    Runtime.require((isVertical ? room.width : room.height) > 0, "A section's insets leave no room.")
    group.requireRoom(in: room)
  }
}

extension NSCollectionLayoutGroup {
  fileprivate func requireRoom(in container: ListSize) {
    let (width, height) = (layoutSize.widthDimension.value, layoutSize.heightDimension.value)
    let room = ListSize(
      width: width.points(in: container) - contentInsets.leading - contentInsets.trailing,
      height: height.points(in: container) - contentInsets.top - contentInsets.bottom)
    Runtime.require(room.width >= 0 && room.height >= 0, "A group's insets leave no room.")
    if fill == .toFit, let first = subitems.first?.value, !(axis == .horizontal ? width : height).isEstimated
    {
      let excess =
        axis == .horizontal
        ? first.width.points(in: room) - room.width : first.height.points(in: room) - room.height
      Runtime.require(excess <= 0.5, "A group cannot fit even a single item.")
    }
    for case let group as NSCollectionLayoutGroup in subitems { group.requireRoom(in: room) }
  }
}
