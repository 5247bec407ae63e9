/// The batch updates that take a UICollectionView or a UITableView from one list of sections to another.
///
/// Apply the ``batches`` in order, giving the data source each one's sections inside the update block. Then
/// give it ``newSections``, and refresh ``updatedSections`` and ``updatedItems``.
///
/// Sections and items are matched as in ``SectionChanges``. Whatever survives keeps its view, and moves once
/// at most. No batch moves an item into a section that it inserts or out of one that it removes, or edits the
/// items of a section that it moves. The plan has the fewest moves, and then the fewest batches, which is
/// never more than three. The one exception: the search for two batches rather than three gives up after 64
/// choices of which sections to move.
///
/// ```swift
/// let plan = BatchPlan(from: shown, to: new)
/// for batch in plan.batches {
///   performBatchUpdates {
///     shown = batch.sections
///     apply(batch.edits)
///   }
/// }
/// shown = plan.newSections
/// refresh(headers: plan.updatedSections, items: plan.updatedItems)
/// ```
///
/// A batch uses no position twice on either side.
///
/// | Batches | When |
/// |---|---|
/// | 0 | Only content changed |
/// | 1 | No item enters an inserted section or leaves a removed one, and no edited section has to move |
/// | 3 | An item moves from a removed section to an inserted one, or items pass between the two through sections that all have to move |
/// | 2 | Otherwise |
public struct BatchPlan<Model, Item> {
  /// One call of `performBatchUpdates`.
  public struct Batch {
    /// The removals, insertions and moves. There is at least one.
    public let edits: SectionEdits
    /// What the data source holds after the edits. The last batch has the new sections. An earlier one may
    /// have either the old or the new value of something that survives.
    public let sections: [DiffSection<Model, Item>]
  }

  /// What the view must be showing when the plan is applied.
  public let oldSections: [DiffSection<Model, Item>]
  /// What the view shows afterwards.
  public let newSections: [DiffSection<Model, Item>]
  /// The batches, in order. There is none if only content changed.
  public let batches: [Batch]
  /// The sections whose model changed, as ascending indices of ``newSections``.
  public let updatedSections: [Int]
  /// The items that keep their cell and have new content, as ascending positions in ``newSections``.
  public let updatedItems: [ItemPosition]
  private let match: SectionMatch

  /// Plans an update, comparing by `id` and `==`.
  ///
  /// - Complexity: O(*n* log *n*) expected, for *n* sections and items. Items are not read in a section whose
  ///   two arrays share their storage.
  @inlinable
  public init(from old: [DiffSection<Model, Item>], to new: [DiffSection<Model, Item>])
  where Model: Identifiable & Equatable, Item: Identifiable & Equatable {
    self.init(from: old, to: new, sections: .identifiable, items: .identifiable)
  }

  /// Plans an update, with one rule for the sections' models and one for their items.
  ///
  /// - Complexity: O(*n* log *n*) expected, for *n* sections and items.
  @inlinable
  public init(
    from old: [DiffSection<Model, Item>], to new: [DiffSection<Model, Item>],
    sections: DiffRule<Model, some Hashable>, items: DiffRule<Item, some Hashable>
  ) {
    self.init(from: old, to: new, match: SectionMatch(old, new, sectionRule: sections, itemRule: items))
  }

  @usableFromInline
  init(from old: [DiffSection<Model, Item>], to new: [DiffSection<Model, Item>], match: SectionMatch) {
    let schedule = BatchSchedule.shortest(for: match)
    let builder = BatchBuilder(match, schedule: schedule)
    oldSections = old
    newSections = new
    batches = (0...schedule.lastBatch).compactMap { batch in
      let edits: SectionEdits = builder.edits(in: batch)
      guard !edits.isEmpty else { return nil }
      let isLast: Bool = batch == schedule.lastBatch
      return Batch(edits: edits, sections: isLast ? new : builder.sections(after: batch, old: old, new: new))
    }
    updatedSections = match.sectionUpdates.map(\.to)
    updatedItems = match.itemUpdates.map(\.to)
    self.match = match
  }

  /// Where each of some positions in ``oldSections`` is in ``newSections``, or nil for an item that loses its cell.
  package func destinations(of positions: [ItemPosition]) -> [ItemPosition?] {
    let transfers = Dictionary(uniqueKeysWithValues: match.transfers.map { ($0.from, $0.to) })
    return positions.map { position in
      guard oldSections.indices.contains(position.section),
        oldSections[position.section].items.indices.contains(position.item)
      else { return nil }
      return transfers[position]
        ?? match.sections.newIndex(ofOld: position.section).flatMap { section in
          match.items[section].newIndex(ofOld: position.item).map { ItemPosition(section: section, item: $0) }
        }
    }
  }
}

extension BatchPlan: Sendable where Model: Sendable, Item: Sendable {}
extension BatchPlan.Batch: Sendable where Model: Sendable, Item: Sendable {}
