/// The items without a partner in their own section, among which moves between sections are found.
@usableFromInline
struct UnmatchedItems {
  @usableFromInline var leaving: [ItemPosition] = []
  @usableFromInline var entering: [ItemPosition] = []

  @usableFromInline
  init() {}

  @usableFromInline
  mutating func addLeaving(_ section: Int, at ranges: [Range<Int>]) {
    leaving += ranges.joined().lazy.map { ItemPosition(section: section, item: $0) }
  }

  @usableFromInline
  mutating func addEntering(_ section: Int, at ranges: [Range<Int>]) {
    entering += ranges.joined().lazy.map { ItemPosition(section: section, item: $0) }
  }

  /// The items that moved between sections: those whose id leaves exactly one section and enters exactly one.
  /// Repeats of an id are paired in order, the first with the first.
  @inlinable
  func transfers<ID: Hashable>(
    oldID: (ItemPosition) -> ID, newID: (ItemPosition) -> ID
  ) -> [MatchedPair<ItemPosition>] {
    guard !leaving.isEmpty, !entering.isEmpty else { return [] }
    var builder = RunBuilder()
    builder.addByHashing(
      leaving.indices, entering.indices, oldID: { oldID(leaving[$0]) }, newID: { newID(entering[$0]) })
    let runs: [IndexMatch.Run] = builder.finish()
    guard !runs.isEmpty else { return [] }

    let ambiguous: Set<ID> = Self.idsInSeveralSections(leaving, id: oldID)
      .union(Self.idsInSeveralSections(entering, id: newID))
    return runs.flatMap { zip(leaving[$0.oldRange], entering[$0.newRange]) }
      .filter { !ambiguous.contains(oldID($0.0)) }
      .map { MatchedPair(from: $0.0, to: $0.1) }
  }

  @inlinable
  static func idsInSeveralSections<ID: Hashable>(
    _ positions: [ItemPosition], id idAt: (ItemPosition) -> ID
  ) -> Set<ID> {
    var sections: [ID: Int] = Dictionary(minimumCapacity: positions.count)
    var result: Set<ID> = []
    for position in positions {
      let id: ID = idAt(position)
      // Ids that are unequal to themselves would pile up in one bucket.
      guard id == id, let earlier = sections.updateValue(position.section, forKey: id) else { continue }
      if earlier != position.section { result.insert(id) }
    }
    return result
  }
}
