#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightDiff
import UIKit

/// A view that takes batch updates.
@MainActor
protocol BatchView: UIView {
  /// The number of items in each section, as the view believes it to be.
  var itemCounts: [Int] { get }

  var hasSelection: Bool { get }

  func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)?)
  func reloadData()
  func make(_ edits: SectionEdits)
  func reconfigure(_ positions: [ItemPosition])
}

extension BatchView {
  /// The most edits that are animated. UIKit takes far longer over many edits than over a reload.
  private static var editLimit: Int { 1_000 }

  /// Applies a plan, or reloads if the view cannot take batches now or the plan is huge.
  /// No other plan may be under way.
  ///
  /// - Parameters:
  ///   - wantsReload: Whether something has changed that only a reload shows.
  ///   - setData: Gives the data source its sections.
  ///   - refresh: Brings content up to date, in a batch with no edits. It is not called after a reload.
  ///   - completion: Called once, when every animation is over.
  func apply<Model, Item>(
    _ plan: BatchPlan<Model, Item>, animated: Bool, wantsReload: Bool = false,
    setData: @escaping ([DiffSection<Model, Item>]) -> Void,
    refresh: @escaping () -> Void, completion: @escaping () -> Void
  ) {
    guard prepareForBatches(counts: plan.oldSections.map(\.items.count)),
      !(wantsReload || Self.isHuge(plan)) || reloadWouldLoseInput
    else {
      setData(plan.newSections)
      reloadData()
      if window != nil { layoutIfNeeded() }
      return completion()
    }
    var unfinished: Int = 1
    let finishOne: () -> Void = {
      unfinished -= 1
      if unfinished == 0 { completion() }
    }
    func perform(_ updates: @escaping () -> Void) {
      unfinished += 1
      performBatchUpdates(updates) { _ in finishOne() }
    }
    UIView.perform(animated: animated) {
      for batch in plan.batches {
        perform {
          setData(batch.sections)
          self.make(batch.edits)
        }
      }
      setData(plan.newSections)
      if plan.updatedSections.isEmpty && plan.updatedItems.isEmpty { return refresh() }
      perform {
        self.reconfigure(plan.updatedItems)
        refresh()
      }
    }
    finishOne()
  }

  /// A reload ends the selection and any typing, so the batches are made while there is either, however many.
  var reloadWouldLoseInput: Bool { hasSelection || firstResponderWithin != nil }

  private static func isHuge<Model, Item>(_ plan: BatchPlan<Model, Item>) -> Bool {
    plan.batches.reduce(plan.updatedItems.count) { $0 + $1.edits.count } > editLimit
  }

  /// Lays the view out, so that it has read the old data, and returns whether it has the counts expected.
  private func prepareForBatches(counts: [Int]) -> Bool {
    guard window != nil, bounds.width > 0, bounds.height > 0 else { return false }
    layoutIfNeeded()
    return itemCounts == counts
  }
}

extension SectionEdits {
  fileprivate var count: Int {
    sectionRemovals.count + sectionInsertions.count + sectionMoves.count + itemRemovals.count
      + itemInsertions.count + itemMoves.count
  }
}

extension UIView {
  static func perform(animated: Bool, _ changes: () -> Void) {
    if animated { changes() } else { performWithoutAnimation(changes) }
  }
}

extension IndexPath {
  init(_ position: ItemPosition) { self.init(item: position.item, section: position.section) }

  var position: ItemPosition { ItemPosition(section: section, item: item) }
}

extension UICollectionView: BatchView {
  var itemCounts: [Int] { (0..<numberOfSections).map { numberOfItems(inSection: $0) } }
  var hasSelection: Bool { indexPathsForSelectedItems?.isEmpty == false }

  func make(_ edits: SectionEdits) {
    deleteSections(IndexSet(edits.sectionRemovals))
    insertSections(IndexSet(edits.sectionInsertions))
    for move in edits.sectionMoves { moveSection(move.from, toSection: move.to) }
    deleteItems(at: edits.itemRemovals.map { IndexPath($0) })
    insertItems(at: edits.itemInsertions.map { IndexPath($0) })
    for move in edits.itemMoves { moveItem(at: IndexPath(move.from), to: IndexPath(move.to)) }
  }

  func reconfigure(_ positions: [ItemPosition]) {
    if !positions.isEmpty { reconfigureItems(at: positions.map { IndexPath($0) }) }
  }
}

extension UITableView: BatchView {
  var itemCounts: [Int] { (0..<numberOfSections).map { numberOfRows(inSection: $0) } }
  var hasSelection: Bool { indexPathsForSelectedRows?.isEmpty == false }

  func make(_ edits: SectionEdits) {
    deleteSections(IndexSet(edits.sectionRemovals), with: .fade)
    insertSections(IndexSet(edits.sectionInsertions), with: .fade)
    for move in edits.sectionMoves { moveSection(move.from, toSection: move.to) }
    deleteRows(at: edits.itemRemovals.map { IndexPath($0) }, with: .fade)
    insertRows(at: edits.itemInsertions.map { IndexPath($0) }, with: .fade)
    for move in edits.itemMoves { moveRow(at: IndexPath(move.from), to: IndexPath(move.to)) }
  }

  func reconfigure(_ positions: [ItemPosition]) {
    if !positions.isEmpty { reconfigureRows(at: positions.map { IndexPath($0) }) }
  }
}
#endif
