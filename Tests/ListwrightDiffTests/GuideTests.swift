import ListwrightDiff
import Testing

/// The samples of docs/diff.md.
struct GuideTests {
  struct Fruit: Identifiable, Equatable {
    let id: String
    var stock: Int
  }

  struct Aisle: Identifiable, Equatable {
    let id: Int
    var title: String
  }

  protocol BatchView: AnyObject {
    /// What the view's data source reads.
    var shown: [DiffSection<Aisle, Fruit>] { get set }
    func performBatchUpdates(_ updates: () -> Void)
    /// Makes the view's calls to delete, insert and move.
    func apply(_ edits: SectionEdits)
    func reconfigure(headers: [Int], items: [ItemPosition])
  }

  func show(_ new: [DiffSection<Aisle, Fruit>], in view: some BatchView) {
    let plan = BatchPlan(from: view.shown, to: new)
    for batch in plan.batches {
      view.performBatchUpdates {
        view.shown = batch.sections
        view.apply(batch.edits)
      }
    }
    view.shown = plan.newSections
    view.reconfigure(headers: plan.updatedSections, items: plan.updatedItems)
  }

  final class RecordingView: BatchView {
    var shown: [DiffSection<Aisle, Fruit>]
    var calls: [String] = []

    init(shown: [DiffSection<Aisle, Fruit>]) { self.shown = shown }
    func performBatchUpdates(_ updates: () -> Void) { updates() }
    func reconfigure(headers: [Int], items: [ItemPosition]) { calls.append("\(headers), \(items)") }
    func apply(_ edits: SectionEdits) {
      calls.append("\(shown.map(\.items.count)), \(edits.itemMoves.count) moved")
    }
  }

  @Test func oneCollection() {
    let old = [Fruit(id: "fig", stock: 1), Fruit(id: "kiwi", stock: 2), Fruit(id: "lime", stock: 3)]
    let new = [Fruit(id: "lime", stock: 3), Fruit(id: "fig", stock: 9), Fruit(id: "pear", stock: 4)]
    let changes = ItemChanges(from: old, to: new)

    #expect(changes.removals == [1] && changes.insertions == [2])
    #expect(
      changes.moves == [MatchedPair(from: 2, to: 0)] && changes.updates == [MatchedPair(from: 0, to: 1)])

    let byValue = ItemChanges(from: ["a", "b"], to: ["b", "c"], id: \.self)
    let byStock = ItemChanges(from: old, to: new, id: \.id, isEqual: { ($0.stock > 0) == ($1.stock > 0) })

    #expect(byValue.removals == [0] && byValue.insertions == [1])
    #expect(byStock.updates == [] && byStock.moves == changes.moves)
  }

  @Test func sections() {
    let fig = Fruit(id: "fig", stock: 1)
    let kiwi = Fruit(id: "kiwi", stock: 2)
    let old = [DiffSection(Aisle(id: 1, title: "Fresh"), items: [fig, kiwi])]
    let new = [
      DiffSection(Aisle(id: 1, title: "Fresh today"), items: [fig]),
      DiffSection(Aisle(id: 2, title: "Reduced"), items: [kiwi]),
    ]
    let changes = SectionChanges(from: old, to: new)

    #expect(changes.edits.sectionInsertions == [1] && changes.sectionUpdates.map(\.to) == [0])
    #expect(changes.edits.itemMoves.map(\.to) == [ItemPosition(section: 1, item: 0)])

    let view = RecordingView(shown: old)
    show(new, in: view)
    #expect(view.calls == ["[2, 0], 0 moved", "[1, 1], 1 moved", "[0], []"])
  }

  @Test func rules() {
    let old = [DiffSection(Aisle(id: 1, title: "Fresh"), items: [Fruit(id: "fig", stock: 1)])]
    let new = [DiffSection(Aisle(id: 1, title: "Fresh"), items: [Fruit(id: "fig", stock: 0)])]
    let soldOutHasItsOwnCell = DiffRule<Fruit, String>(
      id: \.id, isEqual: ==, hasSameViewType: { ($0.stock == 0) == ($1.stock == 0) })
    let plan = BatchPlan(from: old, to: new, sections: .identifiable, items: soldOutHasItsOwnCell)

    #expect(plan.batches.map(\.edits.itemRemovals.count) == [1] && plan.updatedItems == [])
  }
}
