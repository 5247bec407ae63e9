#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import ListwrightDiff
import UIKit

extension CollectionViewPresenter {
  /// The rules for moving the item at a position, or nil if it cannot be moved.
  func moveRules(at path: IndexPath) -> MoveRules? {
    // Until the next update, the positions after a move are not those of the description.
    guard !hasUserMove, item(at: path)?.section.description.handlers.onMove != nil else { return nil }
    let selected = (collectionView.indexPathsForSelectedItems ?? []).filter { $0.section == path.section }
    return MoveRules(
      sections.map(\.model.description), source: path.position, selected: selected.map(\.item).sorted())
  }

  /// Follows a move that UIKit has made, and tells the app. The next update takes the item back unless the app agrees.
  func didMoveItem(at source: IndexPath, to target: IndexPath) {
    guard item(at: source) != nil, sections.indices.contains(target.section) else { return }
    let rules = moveRules(at: source)
    let moved = sections[source.section].items.remove(at: source.item)
    sections[target.section].items.insert(moved, at: min(target.item, sections[target.section].items.count))
    for index in [source.section, target.section] { sections[index].model.translation = nil }
    hasUserMove = true
    presentation.onChange()
    rules?.perform(to: target.position)
  }

  /// The titles of the index, each with its section. UIKit can scroll only to an item, so there are none without one.
  static func indexEntries(of sections: [Section]) -> [(title: String, section: Int)] {
    guard sections.contains(where: { !$0.items.isEmpty }) else { return [] }
    return sections.enumerated().compactMap { index, section in
      let handlers = section.model.description.handlers
      return handlers.hasExtras ? handlers.extras.indexTitle.map { ($0, index) } : nil
    }
  }

  /// The first item from a section on, or else the last of all.
  func firstItem(fromSection index: Int) -> IndexPath {
    if let next = sections.indices.first(where: { $0 >= index && !sections[$0].items.isEmpty }) {
      return IndexPath(item: 0, section: next)
    }
    let last = sections.lastIndex { !$0.items.isEmpty }
    return IndexPath(item: last.map { sections[$0].items.count - 1 } ?? 0, section: last ?? 0)
  }
}
#endif
