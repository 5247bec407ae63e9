#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightDiff
import UIKit

/// Applies batch plans to a collection or table view that has its own data source.
///
/// The data source reads ``sections``, and the app calls ``show(_:animated:completion:)``.
///
/// ```swift
/// func show(_ products: [Product]) {
///   updater.show([DiffSection(Aisle(id: "fruit"), items: products)])
/// }
///
/// func numberOfSections(in collectionView: UICollectionView) -> Int { updater.sections.count }
/// ```
@MainActor
public final class BatchUpdater<Model, Item> {
  /// What the data source must report now. It lags behind `show` while an earlier update is under way.
  public private(set) var sections: [DiffSection<Model, Item>] = []

  /// Called with the index of each section whose model has changed, to refresh its header and its footer.
  public var onSectionUpdate: ((Int) -> Void)?

  private typealias Sections = [DiffSection<Model, Item>]

  private weak var view: (any BatchView)?
  private let plan: (Sections, Sections) -> BatchPlan<Model, Item>
  private let queue: UpdateQueue = UpdateQueue()
  private var waiting: (sections: Sections, isAnimated: Bool, completions: [() -> Void])?

  /// Creates an updater for a collection view, which it does not keep alive.
  ///
  /// Pass `.identifiable` as a rule for a type that is `Identifiable` and `Equatable`.
  public convenience init(
    _ collectionView: UICollectionView, sections: DiffRule<Model, some Hashable>,
    items: DiffRule<Item, some Hashable>
  ) {
    self.init(view: collectionView) { BatchPlan(from: $0, to: $1, sections: sections, items: items) }
  }

  /// Creates an updater for a table view, which it does not keep alive. Rows fade in and out.
  public convenience init(
    _ tableView: UITableView, sections: DiffRule<Model, some Hashable>, items: DiffRule<Item, some Hashable>
  ) {
    self.init(view: tableView) { BatchPlan(from: $0, to: $1, sections: sections, items: items) }
  }

  private init(view: any BatchView, plan: @escaping (Sections, Sections) -> BatchPlan<Model, Item>) {
    self.view = view
    self.plan = plan
    queue.mustWait = { [weak view] in view?.isHeldByUser == true }
    queue.update = { [weak self] finish in self?.update(then: finish) }
  }

  /// Plans the change to `newSections` and applies it, on the next turn of the main actor or when the update
  /// under way has ended. It also waits while the user is moving a row. Off screen the view is reloaded instead, and
  /// at once if it is empty.
  ///
  /// It may be called at any time, from a data source method too, and the latest call wins. While the updater
  /// lives, `completion` is called exactly once.
  ///
  /// It also reloads for more than 1,000 edits, unless that would end the user's typing. A reload keeps the selection
  /// and the row being read.
  public func show(
    _ newSections: [DiffSection<Model, Item>], animated: Bool = true, completion: (() -> Void)? = nil
  ) {
    let completions: [() -> Void] = (waiting?.completions ?? []) + [completion].compactMap { $0 }
    waiting = (newSections, animated && waiting?.isAnimated != false, completions)
    if sections.isEmpty && view?.window == nil { queue.requestAtOnce() } else { queue.request() }
  }

  /// Makes `newSections` what the data source reports, at once, and tells the view nothing.
  ///
  /// Call it for a change that the view has made already, as in the data source's `moveItemAt` or `moveRowAt`.
  /// A call to `show` that is still waiting is planned from these sections.
  public func acceptChange(to newSections: [DiffSection<Model, Item>]) {
    sections = newSections
  }

  private func update(then finish: @escaping () -> Void) {
    guard let (newSections, isAnimated, completions) = waiting.take() else {
      return finish()
    }
    let complete: () -> Void = { [weak self] in
      for completion in completions where self != nil { completion() }
      finish()
    }
    guard let view else {
      sections = newSections
      return complete()
    }
    let plan: BatchPlan<Model, Item> = plan(sections, newSections)
    view.apply(
      plan, animated: isAnimated, setData: { self.sections = $0 },
      refresh: { for section in plan.updatedSections { self.onSectionUpdate?(section) } },
      completion: complete)
  }
}
#endif
