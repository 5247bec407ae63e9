import ListwrightDiff

/// The engine's rules for moving an item, for a presenter, whose drags are UIKit's.
@MainActor
package struct MoveRules {
  private let plan: MovePlan

  /// Returns nil if the item cannot be lifted.
  ///
  /// - Parameter selected: The indices of the selected items of the source's section, in ascending order.
  package init?(_ sections: [SectionDescription], source: ItemPosition, selected: [Int]) {
    guard sections[source.section].allowsLifting(at: source.item) else { return nil }
    var ranges = IndexRanges()
    for index in selected { ranges.insert(index..<index + 1) }
    plan = MovePlan(sections, source: ItemPlace(source), selected: ranges)
  }

  /// The position that the item has once it is put in front of the one that is at `position` now.
  package func target(before position: ItemPosition) -> ItemPosition {
    let place = plan.place(before: position.item, inSection: position.section)
    return ItemPosition(section: place.section, item: place.item)
  }

  /// Whether the app lets the item end up at `target`. It is false for a position that the item could not have.
  package func allows(_ target: ItemPosition) -> Bool {
    guard plan.sections.indices.contains(target.section) else { return false }
    let last = plan.sections[target.section].items.count - (target.section == plan.source.section ? 1 : 0)
    return (0...last).contains(target.item) && plan.allows(ItemPlace(target))
  }

  /// Tells the app of the move, if it is allowed and changes anything.
  package func perform(to target: ItemPosition) {
    if allows(target) { plan.perform(to: ItemPlace(target)) }
  }
}

extension ItemPlace {
  fileprivate init(_ position: ItemPosition) { self.init(section: position.section, item: position.item) }
}
