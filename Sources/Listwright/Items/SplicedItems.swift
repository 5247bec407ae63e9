import ListwrightDiff

/// A section's items with one taken out, one put in, or both. Nothing is copied.
@MainActor
final class SplicedItems: ItemStore {
  /// The item at `source` in `store`, which is shown at `index`.
  struct Insertion {
    var index: Int
    var store: any ItemStore
    var source: Int
  }

  let count: Int
  let base: any ItemStore
  private let removed: Int?
  private let insertion: Insertion?

  init(_ base: any ItemStore, removing removed: Int?, inserting insertion: Insertion?) {
    self.base = base
    self.removed = removed
    self.insertion = insertion
    count = base.count - (removed == nil ? 0 : 1) + (insertion == nil ? 0 : 1)
  }

  var itemType: Any.Type { base.itemType }
  var identifier: (Any) -> AnyHashable? { base.identifier }

  var hasPlaceholders: Bool { base.hasPlaceholders }

  var loadedRanges: [Range<Int>] {
    let loaded = IndexRanges(base.loadedRanges)
    let shifted = runsFromBase.flatMap(loaded.parts(carriedBy:))
    return IndexRanges(shifted + (insertion.map { [$0.index..<$0.index + 1] } ?? [])).ranges
  }

  func item(at index: Int) -> Any { read(index) { $0.item(at: $1) } }
  func id(at index: Int) -> AnyHashable { read(index) { $0.id(at: $1) } }
  func mayRepeat(at index: Int) -> Bool { read(index) { $0.mayRepeat(at: $1) } }

  /// Matches the two bases, and then allows for the splices on both sides. So a drag costs no more than the same
  /// update would cost at rest.
  func match(from old: any ItemStore) -> IndexMatch {
    let previous = old as? SplicedItems ?? SplicedItems(old, removing: nil, inserting: nil)
    let toOldBase = previous.runsFromBase.map { IndexMatch.Run(old: $0.new, new: $0.old, count: $0.count) }
    let match = IndexMatch(oldCount: previous.count, newCount: previous.base.count, joining: toOldBase)
      .followed(by: base.match(from: previous.base))
      .followed(by: IndexMatch(oldCount: base.count, newCount: count, joining: runsFromBase))
    // An item from another section is in neither base, so it is looked for by id among those left without a partner.
    var pair: (old: Int, new: Int)?
    if let foreign = previous.foreignIndex {
      let free = hasPlaceholders ? loadedRanges : match.inserted
      pair = indices(of: [previous.id(at: foreign)], in: free, limit: 1).first.map { (foreign, $0) }
    } else if let foreign = foreignIndex {
      let free = hasPlaceholders ? previous.loadedRanges : match.removed
      pair = previous.indices(of: [id(at: foreign)], in: free, limit: 1).first.map { ($0, foreign) }
    }
    guard let pair else { return match }
    // Among placeholders the match may have guessed another partner for either of the two.
    let others = match.runs.flatMap { run in
      let taken = [pair.old, pair.new - run.new + run.old].map { $0..<$0 + 1 }
      return IndexRanges([run.oldRange]).subtracting(IndexRanges(taken)).ranges.map {
        IndexMatch.Run(old: $0.lowerBound, new: $0.lowerBound - run.old + run.new, count: $0.count)
      }
    }
    return IndexMatch(
      oldCount: previous.count, newCount: count,
      joining: others + [IndexMatch.Run(old: pair.old, new: pair.new, count: 1)])
  }

  func indices(of ids: Set<AnyHashable>, in ranges: [Range<Int>], limit: Int) -> [Int] {
    let wanted = IndexRanges(ranges)
    let inBase = runsFromBase.flatMap { run in
      let shift = run.new - run.old
      let parts = wanted.parts(within: run.newRange).map { $0.lowerBound - shift..<$0.upperBound - shift }
      return base.indices(of: ids, in: parts, limit: limit).map { $0 + shift }
    }
    let foreign = foreignIndex.flatMap { wanted.contains($0) && ids.contains(id(at: $0)) ? [$0] : nil }
    return Array((inBase + (foreign ?? [])).sorted().prefix(limit))
  }

  /// The store that the item at `index` comes from, and its position there.
  func source(of index: Int) -> (store: any ItemStore, index: Int) { read(index) { ($0, $1) } }

  /// There are none to report, since the base has been checked and the inserted item's id is not in it.
  func repeats(limit: Int) -> [(first: Int, second: Int)] { [] }

  /// Where the inserted item is, if it comes from another store than the base.
  private var foreignIndex: Int? { insertion?.store === base ? nil : insertion?.index }

  /// The runs from the base's positions to these.
  private var runsFromBase: [IndexMatch.Run] {
    // The offset from the base changes only at the inserted item, and where the removed one was.
    let gap = removed.map { $0 + ($0 >= insertion?.index ?? .max ? 1 : 0) }
    let cuts = Set([0, count, insertion?.index, insertion.map { $0.index + 1 }, gap].compactMap { $0 })
      .sorted()
    return zip(cuts, cuts.dropFirst()).compactMap { start, end in
      guard let insertion, start == insertion.index else {
        return IndexMatch.Run(old: baseIndex(start), new: start, count: end - start)
      }
      return insertion.store === base ? IndexMatch.Run(old: insertion.source, new: start, count: 1) : nil
    }
  }

  /// The position in the base of any item but the inserted one.
  private func baseIndex(_ index: Int) -> Int {
    let remaining = index - (index > insertion?.index ?? .max ? 1 : 0)
    return remaining + (remaining >= removed ?? .max ? 1 : 0)
  }

  private func read<Value>(_ index: Int, _ body: (any ItemStore, Int) -> Value) -> Value {
    if let insertion, insertion.index == index { return body(insertion.store, insertion.source) }
    return body(base, baseIndex(index))
  }
}
