#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension CollectionViewPresenter {
  /// Where an item is in the collection view now, for use with UIKit's own methods.
  ///
  /// - Complexity: O(*n*) in the sections and the section's items.
  public func indexPath(of id: some Hashable, in section: some Hashable) -> IndexPath? {
    let key = ItemKey(id, in: section)
    return key.indices(in: sections, sectionID: { $0.model.description.id }) {
      $0.items.firstIndex { $0.id == key.id }
    }.map { IndexPath(item: $0.item, section: $0.section) }
  }

  /// Carries out `beginEditing`, once the latest description shows.
  func beginWaitingEdit() {
    guard !presentation.hasUpdate, let key = keyToEdit.take() else { return }
    guard let path = indexPath(of: key.id, in: key.section) else {
      return presentation.log.report(
        .missingItem(
          key, among: sections.map(\.model.description),
          cause: "There is no such row to edit, so the focus stays."))
    }
    guard collectionView.window != nil else { return }
    if !collectionView.indexPathsForVisibleItems.contains(path) {
      collectionView.scrollToItem(
        at: path, at: [.centeredVertically, .centeredHorizontally], animated: false)
      collectionView.layoutIfNeeded()
    }
    collectionView.cellForItem(at: path)?.focusFirstField()
  }

  /// The selected items, in list order.
  var selectedItems: [PresentedItem] {
    (collectionView.indexPathsForSelectedItems ?? []).sorted().compactMap(item(at:))
  }

  /// Records the items that a menu or a drag on `item` is for: the selected ones of its type if it is among them, or else
  /// itself.
  ///
  /// - Parameter takesPart: Whether a section's selected items may go along.
  func choice(for item: PresentedItem, along takesPart: (SectionInteractions) -> Bool) -> Choice {
    let selected = selectedItems
    guard takesPart(item.interactions), selected.contains(where: { $0.isSame(as: item) }) else {
      return choice(of: item)
    }
    let type = item.section.description.items.itemType
    let parts = [ChosenPart](
      selected.filter { $0.section.description.items.itemType == type && takesPart($0.interactions) })
    let part = parts.firstIndex { $0.section === item.section.description } ?? 0
    return choice(of: parts, origin: (part, item.index))
  }

  /// Records one item.
  func choice(of item: PresentedItem) -> Choice { choice(of: [ChosenPart]([item]), origin: (0, item.index)) }

  private func choice(of parts: [ChosenPart], origin: (part: Int, item: Int)) -> Choice {
    let choice = Choice(parts, origin: origin) { [sections] in sections.map(\.model.description) }
    choice.running = runningActions
    return choice
  }

  /// Brings a choice up to date with the latest description, and runs an action on it or tells the app why it cannot.
  var runner: Choice.Runner {
    { [weak self] choice, action in
      guard let self else { return }
      choice.remap(to: presentation.preview() ?? sections.map(\.model.description))
      do {
        if let failure = choice.failure { throw failure }
        try action()
      } catch {
        (error as? ListActionFailure).map(presentation.report)
      }
    }
  }
}

@MainActor
extension [ChosenPart] {
  /// Gathers items that are in list order by their sections.
  init(_ items: [PresentedItem]) {
    var groups: [(section: PresentedSection, ranges: [Range<Int>])] = []
    for item in items {
      if groups.last?.section !== item.section { groups.append((item.section, [])) }
      groups[groups.count - 1].ranges.append(item.index..<item.index + 1)
    }
    self = groups.map { ChosenPart(section: $0.section.description, ranges: $0.ranges) }
  }
}
#endif
