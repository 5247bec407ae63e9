#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension CollectionViewPresenter {
  func makeCell(at path: IndexPath) -> UICollectionViewCell? {
    guard let item = item(at: path) else { return nil }
    let cell: UICollectionViewCell = cells.dequeueCell(item.cellType, at: path)
    show(item, in: cell)
    trim(cell, for: item)
    return cell
  }

  /// Brings a cell up to date with the item that is now at its position.
  func refresh(_ cell: UICollectionViewCell, at path: IndexPath) {
    if let item = item(at: path), [show(item, in: cell), trim(cell, for: item)].contains(true) {
      cells.invalidateSize(of: cell)
    }
    cells.slot(of: cell)?.updateState()
  }

  func refreshVisibleViews() {
    for path in collectionView.indexPathsForVisibleItems {
      if let cell = collectionView.cellForItem(at: path) { refresh(cell, at: path) }
    }
    for kind in cells.elementKinds {
      for path in collectionView.indexPathsForVisibleSupplementaryElements(ofKind: kind) {
        let view: UICollectionReusableView? = collectionView.supplementaryView(forElementKind: kind, at: path)
        guard let view = view as? SupplementaryView else { continue }
        if fill(view, kind: kind, at: path) { cells.invalidateSize(of: view) }
      }
    }
    for case let background as BackgroundView in collectionView.subviews { background.refresh() }
  }

  /// Shows in a view whatever the section has for its place, and returns whether that has changed.
  @discardableResult
  func fill(_ view: SupplementaryView, kind elementKind: String, at path: IndexPath) -> Bool {
    guard let section = section(at: path.section) else { return false }
    let badge: (kind: SupplementaryKind, items: [Int])? = section.model.translation?.badges[elementKind]
    let owner: PresentedItem? = badge?.items.dropFirst(path.item).first.flatMap {
      item(at: IndexPath(item: $0, section: path.section))
    }
    let description: SectionDescription = section.model.description
    let supplement: Supplement? = description.supplements.first {
      $0.kind == badge?.kind || $0.kind.elementKind == elementKind
    }
    view.section = section.model
    let isNew: Bool = show(supplement?.row(for: owner?.value), of: description, item: owner?.id, in: view)
    view.isMeasured = section.model.translation?.measuresViews(ofKind: elementKind) ?? true
    let isPinned = layoutFacts[description.id]?.pinning[elementKind] == true
    view.backgroundColor = isPinned ? backdropColor ?? collectionView.opaqueBackgroundColor : nil
    view.slot?.limitSize(by: section.model.translation)
    let role: UIAccessibilityTraits = supplement?.kind == .header ? .header : []
    view.slot?.roleTraits = role.union(view.slot?.row?.onSelect == nil ? [] : .button)
    return isNew
  }

  /// The placeholder lies behind the sections, in place of any background view that the app has set.
  func showPlaceholder(_ description: SectionDescription?) {
    guard let description else {
      guard let (view, replaced) = placeholder.take() else { return }
      cells.install(nil, in: view)
      collectionView.backgroundView = replaced
      return
    }
    let view: SupplementaryView = placeholder?.view ?? SupplementaryView(frame: .zero)
    view.keepsToSafeArea = true
    show(description.supplements.first?.row(for: nil), of: description, item: nil, in: view)
    guard placeholder == nil else { return }
    placeholder = (view, collectionView.backgroundView)
    collectionView.backgroundView = view
  }

  func setDisplayed(_ isDisplayed: Bool, _ cell: UICollectionViewCell) {
    cells.slot(of: cell)?.isDisplayed = isDisplayed
    if !isApplyingBatches { sendAppearances() }
  }

  func setDisplayed(_ isDisplayed: Bool, supplement view: UICollectionReusableView) {
    (view as? SupplementaryView)?.isDisplayed = isDisplayed
    if !isApplyingBatches { sendAppearances() }
  }

  func sendAppearances(isNewDescription: Bool = false) {
    defer { sendSightings(isNewDescription: isNewDescription) }
    let events = appearances.events(
      showing: isOnScreen ? cells.displayedItems : [],
      supplementsOf: isOnScreen ? cells.sectionsOfDisplayedSupplements : [])
    for event in events { event() }
  }

  /// Gives a cell what edit mode and its section's look ask for, and returns whether that may change its size.
  @discardableResult
  private func trim(_ cell: UICollectionViewCell, for item: PresentedItem) -> Bool {
    guard let slot = cells.slot(of: cell) else { return false }
    slot.isEditing = isEditing
    slot.trim.isInset = item.section.translation?.shape.look?.isInset == true
    slot.trim.drawBackground(of: cell)
    slot.trim.drawGroup(in: cell, for: item)
    guard let listCell = cell as? UICollectionViewListCell else { return false }
    let hasControls = isEditing && item.section.translation?.isVerticalList != false
    return slot.trim.setControls(
      of: listCell, delete: hasControls && item.section.description.allowsDeleting(item.value),
      mark: hasControls && item.isSelectable,
      handle: hasControls && item.section.description.handlers.onMove != nil)
  }

  /// Returns whether the content or its stated height has changed.
  @discardableResult
  private func show(_ item: PresentedItem, in cell: UICollectionViewCell) -> Bool {
    guard let slot = cells.slot(of: cell), !item.isSame(as: slot.item) || slot.life.isOutdated else {
      return false
    }
    let (description, value): (SectionDescription, Any) = (item.section.description, item.value)
    slot.item = item
    let actions: [RowAction] = assistiveActions(for: item)
    if !actions.isEmpty || slot.hasActions {
      cell.accessibilityCustomActions = actions.map(\.accessibilityAction)
    }
    slot.hasActions = !actions.isEmpty
    let reads = ObservedReads(readers: presentation.readers)
    let row = reads.add(by: ListRow.self) { description.row(for: value) }
    let isNew = slot.show(row, reads: reads, item: value, id: item.id, in: description)
    let hasNewHeight = slot.limitSize(by: item.section.translation)
    slot.roleTraits = item.isTappable(row: slot.row) ? .button : []
    return isNew || hasNewHeight
  }

  @discardableResult
  private func show(
    _ makeRow: @autoclosure () -> ListRow?, of section: SectionDescription, item: AnyHashable?,
    in view: SupplementaryView
  )
    -> Bool
  {
    let reads = ObservedReads(readers: presentation.readers)
    let row = reads.add(by: ListRow.self, makeRow)
    let type: (any ListCell.Type)? = row.map { cells.cellType(for: $0, section: section.id, item: item) }
    let slot: CellSlot? = cells.install(type, in: view)
    view.onTap = { [weak slot] in slot?.row?.onSelect?() }
    guard let row, let slot else { return false }
    return slot.show(row, reads: reads, item: nil, id: item, in: section)
  }
}
#endif
