import ListwrightDiff

/// Says whether an item has the same neighbours after an update as before it.
///
/// Removed and inserted items are passed over, so only a change of order can part two neighbours. The answer does
/// not depend on which items the match has called moved.
@MainActor
struct SurvivingNeighbors {
  private let change: Reconciliation
  /// The old and the new places of the items that went to another section, each in ascending order.
  private let crossedFrom: [ItemPlace]
  private let crossedTo: [ItemPlace]

  init(in change: Reconciliation) {
    self.change = change
    crossedFrom = change.crossings.keys.sorted()
    crossedTo = change.crossings.values.sorted()
  }

  /// Whether the item is still after the one that it followed, or still before the one that it preceded. An end of
  /// the list counts as a neighbour.
  func keepsANeighbor(_ old: ItemPlace, nowAt new: ItemPlace) -> Bool {
    [-1, 1].contains { step in
      let before = neighbor(of: old, step: step, isOld: true)
      return before.flatMap(change.destination(of:)) == neighbor(of: new, step: step, isOld: false)
    }
  }

  /// The nearest surviving item in one direction, in the old description or the new one.
  private func neighbor(of place: ItemPlace, step: Int, isOld: Bool) -> ItemPlace? {
    let crossed = isOld ? crossedFrom : crossedTo
    let next = crossed.indices.partitionPoint { step > 0 ? crossed[$0] > place : crossed[$0] >= place }
    let index = step > 0 ? next : next - 1
    let found = [
      matchedNeighbor(of: place, step: step, isOld: isOld),
      crossed.indices.contains(index) ? crossed[index] : nil,
    ]
    .compactMap { $0 }
    return step > 0 ? found.min() : found.max()
  }

  /// The same, among the items that stayed in their sections.
  private func matchedNeighbor(of place: ItemPlace, step: Int, isOld: Bool) -> ItemPlace? {
    let sections = isOld ? change.old : change.new
    var section = place.section
    while sections.indices.contains(section) {
      let from = section == place.section ? place.item : step > 0 ? -1 : sections[section].items.count
      let match = (isOld ? change.sectionMatch.newIndex(ofOld: section) : section).map {
        change.itemMatch(forSection: $0)
      }
      if let item = match?.matchedIndex(beside: from, step: step, inOld: isOld) {
        return ItemPlace(section: section, item: item)
      }
      section += step
    }
    return nil
  }
}
