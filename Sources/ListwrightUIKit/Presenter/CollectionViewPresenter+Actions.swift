#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension CollectionViewPresenter {
  /// Whether the collection view is in edit mode, where the rows of a vertical list have UIKit's check marks and handles.
  ///
  /// Every tap then toggles its item's selection, and neither `onSelect` nor `onActivate` is called. Changing the mode
  /// clears the selection.
  public var isEditing: Bool {
    get { collectionView.isEditing }
    set {
      guard newValue != isEditing else { return }
      for path in collectionView.indexPathsForSelectedItems ?? [] {
        collectionView.deselectItem(at: path, animated: false)
      }
      collectionView.allowsSelectionDuringEditing = true
      collectionView.allowsMultipleSelectionDuringEditing = true
      collectionView.isEditing = newValue
      refreshVisibleViews()
      reportMissingEditControls()
    }
  }

  /// The selected items that are of the given type, in list order.
  public func selectedItems<Item>(_ type: Item.Type) -> [Item] { ItemBatch(selectedItems).items(type) }

  func contextMenu(for item: PresentedItem) -> UIContextMenuConfiguration? {
    let entries = lookingUp(for: item) { item, targets in
      item.section.description.menuEntries(for: item.value, targets: targets())
    }
    return RowAction.contextMenu(of: entries, width: collectionView.bounds.width) { [weak self] in
      self?.makePreview(for: item)
    }
  }

  func assistiveActions(for item: PresentedItem) -> [RowAction] {
    // The actions are made for each cell and kept, so they cannot depend on the selection.
    lookingUp(for: item) { item, _ in
      item.section.description.flatActions(for: item.value, targets: ItemBatch([item]))
    }
  }

  /// One of UIKit's own lists, with the look and the swipes of a section.
  func systemList(look: SectionLook?, in environment: any NSCollectionLayoutEnvironment)
    -> NSCollectionLayoutSection
  {
    var list = UICollectionLayoutListConfiguration(appearance: look?.isInset == true ? .insetGrouped : .plain)
    (list.showsSeparators, list.backgroundColor) = (look != nil, .clear)
    list.leadingSwipeActionsConfigurationProvider = { [weak self] in self?.swipe(at: $0, isLeading: true) }
    list.trailingSwipeActionsConfigurationProvider = { [weak self] in self?.swipe(at: $0, isLeading: false) }
    return .list(using: list, layoutEnvironment: environment)
  }

  private func swipe(at path: IndexPath, isLeading: Bool) -> UISwipeActionsConfiguration? {
    guard !isEditing, let item = item(at: path) else { return nil }
    let buttons = lookingUp(for: item) { item, _ in
      let section = item.section.description
      return (isLeading ? section.leadingActions(for: item.value) : section.actions(for: item.value)).filter(
        \.isButton)
    }
    guard let first = buttons.first else { return nil }
    let swipe = UISwipeActionsConfiguration(actions: buttons.map(\.contextualAction))
    let allowsFull =
      isLeading ? item.interactions.allowsFullLeadingSwipe : item.interactions.allowsFullTrailingSwipe
    swipe.performsFirstActionWithFullSwipe = allowsFull && first.isEnabled
    return swipe
  }

  private func makePreview(for item: PresentedItem) -> (any ListCell)? {
    guard let row = item.interactions.menuPreview?(item.value) else { return nil }
    let cell = cells.cellType(for: row, section: item.section.description.id, item: item.id).make()
    cell.configure(withAny: row.content)
    for step in row.setUps { _ = step(cell) }
    return cell
  }

  /// Makes an item's actions now. Each finds its row again when it is chosen, and does nothing if that has gone.
  private func lookingUp(
    for item: PresentedItem, _ make: @escaping (PresentedItem, _ targets: () -> ItemBatch) -> [RowAction]
  ) -> [RowAction] {
    RowAction.lookingUp(make(item) { ItemBatch(targets(of: item)) }) { [weak self, key = item.key] in
      guard let self, let latest = indexPath(of: key.id, in: key.section).flatMap(self.item(at:)) else {
        return []
      }
      return make(latest) { ItemBatch(self.targets(of: latest)) }
    }
  }
}
#endif
