import ListwrightDiff

/// What a query last worked out, and from which order and filter. It chooses the least work that brings it up to date.
struct QueryResults<Item> {
  /// The key of the groups, or nil for one list.
  let grouping: ListOrder<Item>?
  private(set) var rows: SortedRows<Item>?
  /// The watches of the order and the filter that the rows came from.
  private(set) var orderWatch: ChangeWatch?
  private(set) var filterWatch: ChangeWatch?
  private var nested: ListArray<Item>?

  init(grouping: ListOrder<Item>?) {
    self.grouping = grouping
  }

  /// Starts groups from the results as one list, which saves sorting by the order again.
  init(grouping: ListOrder<Item>, from list: QueryResults, order: inout QueryInput<[ListOrder<Item>]>) {
    self.grouping = grouping
    guard list.orderWatch === order.watch, let sorted = list.rows, !sorted.source.changesInPlace else {
      return
    }
    rows = order.track { SortedRows(grouping: sorted, by: grouping) }
    (orderWatch, filterWatch) = (list.orderWatch, list.filterWatch)
  }

  var groups: [ListArray<Item>] { nested.map { [$0] } ?? rows?.shown.groups ?? [] }

  /// Brings the results up to date, and returns whether anything had changed.
  ///
  /// - Parameter judge: Says whether each item in some ranges of the source passes the filter.
  @discardableResult
  mutating func update(
    to source: QuerySource<Item>, order: inout QueryInput<[ListOrder<Item>]>, filterWatch: ChangeWatch,
    isCancelled: () -> Bool = { false }, judge: ([Range<Int>]) -> [Bool]
  ) -> Bool {
    // Past this many changes, a new sort is faster than placing each.
    let limit = 32 + source.count / (order.value.allSatisfy(\.isNumber) ? 32 : 8)
    let changes =
      source.changesInPlace ? nil : rows.flatMap { source.changes(since: $0.source, limit: limit) }
    let (isOrderNew, isFilterNew) = (order.watch !== orderWatch, filterWatch !== self.filterWatch)
    let (keys, everything) = ((grouping.map { [$0] } ?? []) + order.value, [0..<source.count])
    if let changes, !isOrderNew {
      // Under a new filter, the changed rows wait unshown for the verdicts on all.
      let changed = changes.pairs.map(\.new)
      let verdicts = isFilterNew ? changed.joined().map { _ in false } : judge(changed)
      order.track { rows?.follow(changes, to: source, verdicts: verdicts) }
      guard isFilterNew || !changes.pairs.isEmpty else { return false }
      if isFilterNew {
        let verdicts = judge(everything)
        if !isCancelled() { rows?.show(verdicts) }
      }
    } else {
      let verdicts =
        (isFilterNew ? nil : changes).flatMap { carriedVerdicts(through: $0, judge) } ?? judge(everything)
      rows = order.track { [earlier = rows?.shown.groups ?? [], isGrouped = grouping != nil] in
        SortedRows(
          source, order: keys, isGrouped: isGrouped, verdicts: verdicts, reusing: earlier,
          isCancelled: isCancelled)
      }
    }
    (orderWatch, self.filterWatch, nested) = (order.watch, filterWatch, rows?.nested)
    return true
  }

  /// The verdicts on a later source, for which only the changed items are judged.
  private func carriedVerdicts(through changes: ChangedRanges, _ judge: ([Range<Int>]) -> [Bool]) -> [Bool]? {
    guard let old = rows?.verdicts else { return nil }
    var (verdicts, fresh, copied): ([Bool], ArraySlice<Bool>, Int) = (
      [], judge(changes.pairs.map(\.new))[...], 0
    )
    for pair in changes.pairs {
      verdicts += old[copied..<pair.old.lowerBound] + fresh.prefix(pair.new.count)
      (fresh, copied) = (fresh.dropFirst(pair.new.count), pair.old.upperBound)
    }
    return verdicts + old[copied...]
  }
}

extension QueryResults: Sendable where Item: Sendable {}
