import Observation

/// Sorts, filters and groups a collection, at the cost of what has changed since the last call.
///
/// ```swift
/// let query = ListQuery<Part>()
/// query.order = [.descending(\.price), .ascending(\.name)]
/// query.filter = { part in part.stock > 0 }
/// list.observe { ListSection("parts", items: query.results(of: store.parts)) }
/// ```
///
/// Make one for each collection, and keep it as long as the screen. It is observable. The results are exactly what
/// filtering and then a stable sort would give. The rows of an ``Outline`` are sorted among their siblings, and a row
/// that passes the filter keeps its ancestors.
///
/// An item is read again when it has changed, or when an observable value that the order or the filter read has. Instances
/// of a class are read at every call. If anything else changes the answers, call ``reload()``.
///
/// | Change | Cost, for *n* items |
/// |---|---|
/// | An item of a `ListArray` is changed, added or removed | O(log *n*) |
/// | The same in an `Array` | That, after a pass that compares memory. Any other collection is copied first. |
/// | The order changes, or more than one item in 8 does at once (one in 32, if the keys are numbers) | A new sort |
/// | The filter changes | One pass, and no sort. For that, the items that fail the filter are kept sorted too. |
/// | The items are instances of a class | A pass and a sort at every call, since any of them may have changed in place |
///
/// A query sees only the rows of an outline that show, so search the whole tree with ``Outline/filter``.
@MainActor @Observable
public final class ListQuery<Item> {
  @ObservationIgnored var orderInput: QueryInput<[ListOrder<Item>]> = QueryInput([])
  @ObservationIgnored var filterInput: QueryInput<((Item) -> Bool)?> = QueryInput(nil)
  /// The results as one list and in groups, whichever have been asked for lately. The latest is last.
  @ObservationIgnored var kept: [QueryResults<Item>] = []
  /// How often the latest results have changed since the others were asked for.
  @ObservationIgnored private var lead: Int = 0
  @ObservationIgnored var background: BackgroundWork<Item>? {
    didSet { if isWorking != (background != nil) { isWorking = background != nil } }
  }
  /// Whether a sort or a filter is running off the main actor.
  public private(set) var isWorking: Bool = false

  /// Creates a query that keeps every item, in the order of the source.
  public init() {}

  isolated deinit {
    background?.task.cancel()
    orderInput.watch.expire()
    filterInput.watch.expire()
  }

  /// The keys to sort by, with the main one first. Items with equal keys keep the order of the source.
  ///
  /// The keys of items that fail the filter are read too, so that a new filter needs no sort.
  public var order: [ListOrder<Item>] {
    get {
      access(keyPath: \.order)
      return orderInput.value
    }
    set {
      withdraw { $0.order = nil }
      if newValue != orderInput.value { setOrder(QueryInput(newValue)) }
    }
  }

  /// Says which items to keep. With nil, all are kept. Setting it costs one pass over the items.
  public var filter: ((Item) -> Bool)? {
    get {
      access(keyPath: \.filter)
      return filterInput.value
    }
    set {
      withdraw { $0.filter = nil }
      setFilter(QueryInput(newValue))
    }
  }

  /// The items that pass the filter, in order.
  ///
  /// - Complexity: O(log *n*) for each item of a `ListArray` that has changed since the last call. Any other collection
  ///   also takes a quick pass to find those. When so many have changed that it is faster, all are sorted again.
  public func results(of items: some Sequence<Item>) -> ListArray<Item> {
    groups(of: QuerySource(items), by: nil).first ?? []
  }

  /// The results in groups that each have one value of a key, in ascending order of that key. No group is empty.
  ///
  /// A group that has not changed keeps its storage, so a list skips it.
  ///
  /// - Complexity: That of ``results(of:)``, plus O(1) for each group.
  public func groups<Key: Comparable>(
    of items: some Sequence<Item>, by key: any KeyPath<Item, Key> & Sendable
  )
    -> [(key: Key, items: ListArray<Item>)]
  {
    groups(of: QuerySource(items), by: ListOrder(ValueKey(path: key, isForGroups: true)))
      .map { ($0[0][keyPath: key], $0) }
  }

  /// The results in groups, by a key that may be missing. The items without one come first.
  public func groups<Key: Comparable>(
    of items: some Sequence<Item>, by key: any KeyPath<Item, Key?> & Sendable
  )
    -> [(key: Key?, items: ListArray<Item>)]
  {
    groups(of: QuerySource(items), by: ListOrder(OptionalKey(path: key, isForGroups: true)))
      .map { ($0[0][keyPath: key], $0) }
  }

  /// Has the next call read every item again.
  public func reload() {
    background?.order?.watch.expire()
    background?.filter?.watch.expire()
    orderInput.watch.expire()
    filterInput.watch.expire()
  }

  func setOrder(_ next: QueryInput<[ListOrder<Item>]>) {
    let old = orderInput.watch
    withMutation(keyPath: \.order) { orderInput = next }
    old.expire()
  }

  func setFilter(_ next: QueryInput<((Item) -> Bool)?>) {
    let old = filterInput.watch
    withMutation(keyPath: \.filter) { filterInput = next }
    old.expire()
  }

  private func groups(of source: QuerySource<Item>, by grouping: ListOrder<Item>?) -> [ListArray<Item>] {
    if orderInput.isStale { setOrder(QueryInput(orderInput.value)) }
    if filterInput.isStale { setFilter(QueryInput(filterInput.value)) }
    // These are taken out while the app's closures run, so that those may use the query.
    let index = kept.firstIndex { ($0.grouping == nil) == (grouping == nil) }
    if index != kept.count - 1 { lead = 0 }
    var (order, filter) = (orderInput, filterInput)
    var results = index.map { kept.remove(at: $0) } ?? QueryResults(grouping: nil)
    if let grouping, results.grouping != grouping {
      results = QueryResults(
        grouping: grouping, from: kept.last ?? QueryResults(grouping: nil), order: &order)
    }
    let hasChanged = results.update(to: source, order: &order, filterWatch: filter.watch) { ranges in
      filter.track { [test = filter.value] in source.verdicts(in: ranges, of: test) }
    }
    if order.watch === orderInput.watch { orderInput = order }
    if filter.watch === filterInput.watch { filterInput = filter }
    // Results that the app no longer asks for would keep its old items alive. It may ask for them only once a frame, though.
    if hasChanged { lead += 1 }
    if lead > 100 { kept = [] }
    kept.append(results)
    _ = (order.watch.observedExpiry, filter.watch.observedExpiry)
    return results.groups
  }
}
