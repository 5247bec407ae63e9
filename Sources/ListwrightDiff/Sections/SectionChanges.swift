/// What turns one list of sections into another, with the fewest moves.
///
/// Sections are matched by id, and so are the items of each matched section, with repeated ids paired as in
/// ``ItemChanges``. An item's id is scoped to its section, but an id that leaves exactly one section and
/// enters exactly one has moved between them.
///
/// UIKit cannot take all such edits in one batch. To update one of its views, use a ``BatchPlan``.
///
/// ```swift
/// let old = [DiffSection(fresh, items: [fig, kiwi])]
/// let new = [DiffSection(fresh, items: [fig]), DiffSection(reduced, items: [kiwi])]
/// let changes = SectionChanges(from: old, to: new)  // One section is inserted, and the kiwi moves to it.
/// ```
public struct SectionChanges: Hashable, Sendable {
  /// The removals, insertions and moves. An item may move out of a removed section or into an inserted one.
  public let edits: SectionEdits
  /// The sections that are in both lists with unequal models, ascending by new index.
  public let sectionUpdates: [MatchedPair<Int>]
  /// The items that are in both lists with unequal content, moved or not, ascending by new position.
  public let itemUpdates: [MatchedPair<ItemPosition>]

  /// Whether nothing changed.
  public var isEmpty: Bool { edits.isEmpty && sectionUpdates.isEmpty && itemUpdates.isEmpty }

  /// Compares two lists of sections by `id` and `==`.
  ///
  /// - Complexity: O(*n* log *n*) expected, for *n* sections and items. Values are not read in a section whose
  ///   two arrays share their storage.
  @inlinable
  public init<Model: Identifiable & Equatable, Item: Identifiable & Equatable>(
    from old: [DiffSection<Model, Item>], to new: [DiffSection<Model, Item>]
  ) {
    self.init(from: old, to: new, sections: .identifiable, items: .identifiable)
  }

  /// Compares two lists of sections, with one rule for their models and one for their items.
  ///
  /// - Complexity: O(*n* log *n*) expected, for *n* sections and items.
  @inlinable
  public init<Model, Item>(
    from old: [DiffSection<Model, Item>], to new: [DiffSection<Model, Item>],
    sections: DiffRule<Model, some Hashable>, items: DiffRule<Item, some Hashable>
  ) {
    self.init(SectionMatch(old, new, sectionRule: sections, itemRule: items))
  }

  @usableFromInline
  init(_ match: SectionMatch) {
    edits = BatchBuilder(match, schedule: BatchSchedule(match, unmovedSections: match.sections.unmovedRuns))
      .edits(in: 0)
    sectionUpdates = match.sectionUpdates
    itemUpdates = match.itemUpdates
  }
}

/// Removals, insertions and moves of sections and their items, all taking effect at once.
///
/// Removals and the `from` of a move are positions before the edits. Insertions and the `to` of a move are
/// positions after them. Each list ascends, the moves by `to`. An item that goes or comes with its section
/// is not listed.
public struct SectionEdits: Hashable, Sendable {
  /// The sections that go.
  public internal(set) var sectionRemovals: [Int] = []
  /// The sections that come.
  public internal(set) var sectionInsertions: [Int] = []
  /// The sections that move, taking their items along.
  public internal(set) var sectionMoves: [MatchedPair<Int>] = []
  /// The items that go from a section that stays.
  public internal(set) var itemRemovals: [ItemPosition] = []
  /// The items that come to a section that was there.
  public internal(set) var itemInsertions: [ItemPosition] = []
  /// The items that move, within a section or between two.
  public internal(set) var itemMoves: [MatchedPair<ItemPosition>] = []

  /// Whether there is no edit.
  public var isEmpty: Bool { self == SectionEdits() }
}
