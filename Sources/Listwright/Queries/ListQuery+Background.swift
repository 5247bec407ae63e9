/// An order, a filter or both, that wait for their results to be worked out off the main actor.
struct BackgroundWork<Item> {
  var order: QueryInput<[ListOrder<Item>]>?
  var filter: QueryInput<(@Sendable (Item) -> Bool)?>?
  let task: Task<Void, Never>
}

extension ListQuery {
  /// Takes the order or the filter out of the work in the background, and cancels that if nothing is left of it.
  func withdraw(_ change: (inout BackgroundWork<Item>) -> Void) {
    guard var work = background else { return }
    change(&work)
    let isEmpty = work.order == nil && work.filter == nil
    if isEmpty { work.task.cancel() }
    background = isEmpty ? nil : work
  }
}

extension ListQuery where Item: Sendable {
  /// Sorts off the main actor, and sets ``order`` when that is done.
  ///
  /// Until then the results keep the old order, and follow the source as before. A newer order cancels this one. If no
  /// results have been asked for yet, it sets the order at once.
  public func sortInBackground(_ order: [ListOrder<Item>]) {
    guard order != background?.order?.value else { return }
    guard canWorkAhead, order != orderInput.value else {
      self.order = order
      return
    }
    start(order: QueryInput(order), filter: background?.filter)
  }

  /// Filters off the main actor, and sets ``filter`` when that is done.
  ///
  /// Until then the results keep the old filter, and follow the source as before. A newer filter cancels this one. If no
  /// results have been asked for yet, it sets the filter at once.
  public func filterInBackground(_ filter: (@Sendable (Item) -> Bool)?) {
    guard canWorkAhead else {
      self.filter = filter
      return
    }
    start(order: background?.order, filter: QueryInput(filter))
  }

  private var canWorkAhead: Bool { kept.last?.rows?.source.changesInPlace == false }

  private func start(order: QueryInput<[ListOrder<Item>]>?, filter: QueryInput<(@Sendable (Item) -> Bool)?>?)
  {
    background?.task.cancel()
    let task = Task { [weak self] in
      var drafts: [QueryResults<Item>] = []
      // Each further round takes in the changes that came during the one before, so that few are left for the main actor.
      for _ in 0..<3 {
        guard let job = self?.makeJob(continuing: drafts), !Task.isCancelled else { return }
        let (next, hasChanged) = await job.run()
        drafts = next
        if !hasChanged { break }
      }
      if !Task.isCancelled { self?.finish(with: drafts) }
    }
    background = BackgroundWork(order: order, filter: filter, task: task)
  }

  private func makeJob(continuing drafts: [QueryResults<Item>]) -> QueryJob<Item> {
    QueryJob(
      current: kept, drafts: drafts, order: background?.order ?? orderInput, filter: background?.filter)
  }

  /// Drafts that have fallen behind are brought up to date by the next call for results, as any others are.
  private func finish(with drafts: [QueryResults<Item>]) {
    guard let work = background else { return }
    kept = kept.map { results in drafts.first { $0.grouping == results.grouping } ?? results }
    background = nil
    if let order = work.order { setOrder(order) }
    if let filter = work.filter { setFilter(QueryInput(filter.value, watch: filter.watch)) }
  }
}

/// One round of work off the main actor.
private struct QueryJob<Item: Sendable>: Sendable {
  let current: [QueryResults<Item>]
  let drafts: [QueryResults<Item>]
  let order: QueryInput<[ListOrder<Item>]>
  /// Without a new filter, the verdicts are those of the current results, since their filter must stay on the main actor.
  let filter: QueryInput<(@Sendable (Item) -> Bool)?>?

  func run() async -> (drafts: [QueryResults<Item>], hasChanged: Bool) {
    var (order, filter, hasChanged) = (order, filter, false)
    let test = filter?.value.map { passes in { (item: Item) in !Task.isCancelled && passes(item) } }
    let next = current.map { results in
      var draft = drafts.first { $0.grouping == results.grouping } ?? results
      guard let rows = results.rows, let watch = filter?.watch ?? results.filterWatch else { return draft }
      let isNew = draft.update(
        to: rows.source, order: &order, filterWatch: watch, isCancelled: { Task.isCancelled },
        judge: { ranges in
          if let verdicts = filter?.track({ rows.source.verdicts(in: ranges, of: test) }) { return verdicts }
          let verdicts = rows.verdicts
          return ranges.flatMap { verdicts[$0] }
        })
      hasChanged = hasChanged || isNew
      return draft
    }
    return (next, hasChanged)
  }
}
