import ListwrightDiff

/// A source's rows in sorted order, with those that pass a filter marked, kept up to date a change at a time.
///
/// Rows that fail the filter are sorted too, so that a new filter needs no sort. Each row has a slot, by which it is found
/// without comparing. So no id is needed, and a comparison that contradicts itself cannot lose a row.
struct SortedRows<Item> {
  private typealias Slot = SlotSequence.Slot

  let order: [ListOrder<Item>]
  /// Whether the first key of the order cuts the rows into groups.
  let isGrouped: Bool
  private(set) var source: QuerySource<Item>
  private(set) var shown: ShownGroups<Item> = ShownGroups()
  private var bySource: SlotSequence
  private var byOrder: SlotSequence
  private var unusedSlots: [Slot] = []

  /// Sorts a source, and shows the rows whose verdict is true. If it is cancelled, the order is arbitrary.
  init(
    _ source: QuerySource<Item>, order: [ListOrder<Item>], isGrouped: Bool, verdicts: [Bool],
    reusing earlier: [ListArray<Item>], isCancelled: () -> Bool
  ) {
    let items = source.array
    (self.source, self.order, self.isGrouped) = (source, order, isGrouped)
    bySource = SlotSequence(Array(0..<Slot(items.count)))
    byOrder = SlotSequence(order.sortedPositions(of: items, isCancelled: isCancelled))
    if !isCancelled() { show(verdicts, of: .array(items), reusing: earlier) }
  }

  /// Groups rows that are sorted already, which reads only the key of the groups.
  init(grouping rows: SortedRows, by key: ListOrder<Item>) {
    let items = rows.source.array
    var positions = rows.sortedPositions
    _ = positions.sort(within: [items.indices], by: key.codes(at: positions, in: items) { false })
    (source, order, isGrouped) = (rows.source, [key] + rows.order, true)
    (bySource, byOrder) = (SlotSequence(Array(0..<Slot(items.count))), SlotSequence(positions))
    show(rows.verdicts, of: .array(items), reusing: [])
  }

  /// Whether each row of the source is shown.
  ///
  /// - Complexity: O(*n*).
  var verdicts: [Bool] {
    let positions = positionsBySlot
    var verdicts = [Bool](repeating: false, count: bySource.count)
    byOrder.visitAll { slot, isShown in verdicts[Int(positions[slot])] = isShown }
    return verdicts
  }

  /// The position in the source of each row, in sorted order.
  ///
  /// - Complexity: O(*n*).
  var sortedPositions: [Int32] {
    let positions = positionsBySlot
    var sorted: [Int32] = []
    byOrder.visitAll { slot, _ in sorted.append(positions[slot]) }
    return sorted
  }

  /// Shows the rows whose verdict is true, and compares none. The verdicts are in the order of the source.
  mutating func show(_ verdicts: [Bool]) { show(verdicts, of: source, reusing: shown.groups) }

  /// Follows the source to a later state. There is a verdict for each position in the changes' new ranges.
  ///
  /// - Complexity: O(log *n*) comparisons for each row that is new or whose keys have changed.
  mutating func follow(_ changes: ChangedRanges, to next: QuerySource<Item>, verdicts: [Bool]) {
    var unplaced: [(slot: Slot, position: Int, isShown: Bool)] = []
    var verdicts = verdicts.makeIterator()
    for (old, new) in changes.pairs {
      // The earlier changes have been made, so the old rows now start where the new ones do.
      for _ in old.dropFirst(new.count) {
        let slot = bySource[new.upperBound]
        takeOut(slot)
        bySource.remove(slot)
        unusedSlots.append(slot)
      }
      for (offset, position) in new.enumerated() {
        let isShown = verdicts.next() ?? true
        if offset >= old.count {
          bySource.insert(unusedSlots.popLast() ?? Slot(bySource.slotLimit), at: position)
        } else if order.compare(source[old.lowerBound + offset], next[position]) == .orderedSame {
          set(bySource[position], to: isShown ? .some(next[position]) : nil)
          continue
        } else {
          takeOut(bySource[position])
        }
        unplaced.append((bySource[position], position, isShown))
      }
    }
    source = next
    for (slot, position, isShown) in unplaced {
      let item = next[position]
      byOrder.insert(slot, at: order.isEmpty ? position : place(of: item, at: position))
      if isShown { set(slot, to: item) }
    }
  }

  private var positionsBySlot: [Int32] {
    var (positions, next) = ([Int32](repeating: 0, count: bySource.slotLimit), Int32(0))
    bySource.visitAll { slot, _ in (positions[slot], next) = (next, next + 1) }
    return positions
  }

  private mutating func show(
    _ verdicts: [Bool], of source: QuerySource<Item>, reusing earlier: [ListArray<Item>]
  ) {
    let positions = positionsBySlot
    var chosen: [Int] = []
    byOrder.setMarks { slot in
      let position = Int(positions[slot])
      if verdicts[position] { chosen.append(position) }
      return verdicts[position]
    }
    shown = ShownGroups(source.items(at: chosen), by: isGrouped ? order.first : nil, reusing: earlier)
  }

  /// Where a row that is not among the sorted ones belongs.
  private func place(of item: Item, at position: Int) -> Int {
    (0..<byOrder.count).partitionPoint { index in
      let other = bySource.position(of: byOrder[index])
      let result = order.compare(source[other], item)
      return result == .orderedSame ? other >= position : result == .orderedDescending
    }
  }

  private mutating func takeOut(_ slot: Slot) {
    set(slot, to: nil)
    byOrder.remove(slot)
  }

  /// Shows a row with a value, or with nil hides it.
  private mutating func set(_ slot: Slot, to item: Item?) {
    let (wasShown, rank) = byOrder.mark(of: slot)
    switch (wasShown, item) {
    case (true, .some(let item)): shown.replace(at: rank, with: item)
    case (false, .some(let item)): shown.insert(item, at: rank)
    case (true, .none): shown.remove(at: rank)
    case (false, .none): break
    }
    if wasShown != (item != nil) { byOrder.setMark(of: slot, to: !wasShown) }
  }
}

extension SortedRows: Sendable where Item: Sendable {}
