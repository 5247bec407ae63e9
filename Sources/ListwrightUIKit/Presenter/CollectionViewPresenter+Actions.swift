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
      guard newValue != showsEditing || newValue != isEditing else { return }
      showsEditing = newValue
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
  public func selectedItems<Item>(_ type: Item.Type) -> [Item] {
    [ChosenPart](selectedItems).batch.items(type)
  }

  func contextMenu(for item: PresentedItem) -> UIContextMenuConfiguration? {
    let strings = strings
    let entries =
      item.interactions.menu == nil
      ? offer(for: choice(of: item)) { $0.edgeActions(for: $1, strings: strings) }
      : choice(for: item) { $0.menu != nil }.offer(through: runner) { $0.menuEntries }
    return RowAction.contextMenu(of: entries, width: collectionView.bounds.width) { [weak self] in
      self?.makePreview(for: item)
    }
  }

  func assistiveActions(for item: PresentedItem) -> [RowAction] {
    // The actions are made for each cell and kept, so they cannot depend on the selection.
    choice(of: item).offer(through: runner) { [strings] choice in
      RowAction.flattened(
        menu: choice.menuEntries,
        edges: choice.originItem.map { $0.edgeActions(for: $1, strings: strings) } ?? [])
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
    guard let item = item(at: path) else { return nil }
    let row = choice(of: item)
    let buttons = offer(for: row) { [isEditing, strings] section, value in
      // In edit mode, UIKit's delete control shows the buttons of the trailing edge.
      if isEditing { return isLeading ? [] : section.deleteActions(for: value, strings: strings) }
      return (isLeading ? section.leadingActions(for: value) : section.actions(for: value, strings: strings))
        .filter(\.isButton)
    }
    guard let first = buttons.first else { return nil }
    let actions = buttons.map { button in
      button.contextualAction { [weak self] finish in
        guard let self else { return finish(true) }
        guard let task = runningActions.task(of: row) else {
          return report(button, on: row, to: finish)
        }
        Task { [weak self] in
          await task.value
          self?.report(button, on: row, to: finish)
        }
      }
    }
    let swipe = UISwipeActionsConfiguration(actions: actions)
    let style = isLeading ? item.interactions.leadingSwipe : item.interactions.trailingSwipe
    swipe.performsFirstActionWithFullSwipe = style == .opens(allowsFull: true) && first.isEnabled
    return swipe
  }

  /// UIKit slides a row away as soon as a destructive action succeeds, so that is reported only if the row has gone.
  private func report(_ action: RowAction, on row: Choice, to finish: @escaping (Bool) -> Void) {
    guard action.isDestructive else { return finish(true) }
    callAfterUpdate { [weak self] in
      row.remap(to: self?.sections.map(\.model.description) ?? [])
      finish(row.originPosition == nil)
    }
  }

  private func makePreview(for item: PresentedItem) -> MenuPreview? {
    guard let row = item.interactions.menuPreview?(item.value) else { return nil }
    let type = cells.cellType(for: row, section: item.section.description.id, item: item.id)
    return MenuPreview(type, showing: row, in: presentation)
  }

  /// Makes the actions of one item. Each runs on that item as it is when the action is chosen, or not at all.
  private func offer(for row: Choice, _ make: @escaping (SectionDescription, Any) -> [RowAction])
    -> [RowAction]
  {
    row.offer(through: runner) { $0.originItem.map(make) ?? [] }
  }
}
#endif
