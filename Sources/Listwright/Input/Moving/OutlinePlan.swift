/// Some rows of an outline that are to be moved, and the places in its tree that they can have.
///
/// It reads the tree from the depths of the rows. Every place is named by rows that stay, so none is inside a node that moves.
@MainActor
struct OutlinePlan {
  struct Site: Equatable {
    /// The first row after the place that stays, or the section's count.
    let next: Int
    let depth: Int
  }

  let setting: OutlineMoveSetting
  /// The chosen rows that are not inside another chosen row.
  let roots: [Int]
  /// Those rows and their descendants.
  let carried: IndexRanges
  private let items: any ItemStore

  init?(moving chosen: IndexRanges, in section: SectionDescription) {
    guard let setting = section.setting(OutlineMoveSetting.self), !chosen.isEmpty else { return nil }
    let items = section.items
    var subtrees: [Range<Int>] = []
    for index in chosen.ranges.joined() where index >= subtrees.last?.upperBound ?? 0 {
      subtrees.append(index..<Self.end(ofSubtreeAt: index, in: items, setting))
    }
    (self.setting, self.items, roots, carried) = (
      setting, items, subtrees.map(\.lowerBound), IndexRanges(subtrees)
    )
  }

  func depth(at index: Int) -> Int { setting.shape(items.item(at: index))?.depth ?? 0 }

  /// The place in front of the row at `gap`, at the depth nearest to `wanted` that the rows on either side leave open.
  func site(inGap gap: Int, depth wanted: Int) -> Site {
    let next = carried.firstAbsent(from: gap)
    let shallowest = next < items.count ? depth(at: next) : 0
    let deepest = stayingRow(before: next).flatMap { setting.shape(items.item(at: $0)) }.map {
      $0.depth + ($0.isBranch ? 1 : 0)
    }
    return Site(next: next, depth: max(shallowest, min(wanted, deepest ?? 0)))
  }

  /// The place that a parent and a successor name, or nil if they no longer name one.
  func site(in parent: Int?, before successor: Int?) -> Site? {
    let depth = parent.map { self.depth(at: $0) + 1 } ?? 0
    let found = site(inGap: successor ?? parent.map(end(ofSubtreeAt:)) ?? items.count, depth: depth)
    return found.depth == depth && self.parent(of: found) == parent && self.successor(of: found) == successor
      ? found : nil
  }

  func parent(of site: Site) -> Int? { row(before: site.next, shallowerThan: site.depth) }

  func successor(of site: Site) -> Int? {
    site.next < items.count && depth(at: site.next) == site.depth ? site.next : nil
  }

  /// Whether the rows are at a place already.
  func changesNothing(at site: Site) -> Bool {
    carried.ranges.count == 1 && carried.ranges[0].upperBound == site.next
      && roots.allSatisfy { depth(at: $0) == site.depth }
  }

  func rows(for site: Site) -> OutlineMoveSetting.Rows {
    (
      roots.map(items.item(at:)), parent(of: site).map(items.item(at:)),
      successor(of: site).map(items.item(at:))
    )
  }

  /// The place that one step of an arrow leads to, from the node that moves and holds a row.
  func site(from row: Int, along: Int, across: Int) -> Site? {
    guard let root = roots.last(where: { $0 <= row }) else { return nil }
    let depth = depth(at: root)
    let parent = self.row(before: root, shallowerThan: depth)
    let sibling = self.row(before: root, shallowerThan: depth + 1).flatMap { $0 == parent ? nil : $0 }
    let next = carried.firstAbsent(from: root)
    let gap: Int? =
      switch (along, across) {
      case (-1, _): sibling
      case (1, _): next < items.count && self.depth(at: next) == depth ? end(ofSubtreeAt: next) : nil
      case (_, 1): sibling == nil ? nil : root
      default: parent.map(end(ofSubtreeAt:))
      }
    return gap.map { site(inGap: $0, depth: depth + across) }.flatMap {
      $0.depth == depth + across ? $0 : nil
    }
  }

  func stayingRow(before index: Int) -> Int? {
    let row = carried.contains(index - 1) ? carried.range(from: index - 1, step: -1)?.lowerBound ?? 0 : index
    return row > 0 ? row - 1 : nil
  }

  /// The nearest row before an index that stays and is not as deep as `limit`.
  private func row(before index: Int, shallowerThan limit: Int) -> Int? {
    guard limit > 0, let first = stayingRow(before: index) else { return nil }
    return sequence(first: first, next: stayingRow(before:)).first { depth(at: $0) < limit }
  }

  private func end(ofSubtreeAt index: Int) -> Int { Self.end(ofSubtreeAt: index, in: items, setting) }

  private static func end(ofSubtreeAt index: Int, in items: any ItemStore, _ setting: OutlineMoveSetting)
    -> Int
  {
    func depth(at row: Int) -> Int { setting.shape(items.item(at: row))?.depth ?? 0 }
    let own = depth(at: index)
    return (index + 1..<items.count).first { depth(at: $0) <= own } ?? items.count
  }
}
