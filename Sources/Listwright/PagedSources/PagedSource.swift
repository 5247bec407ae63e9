import Observation

/// Rows that are not in memory: a known count, and a closure that loads any page of them.
///
/// ```swift
/// let source = PagedSource<Mail>(count: 1_000_000, pageSize: 100) { range in try await database.mails(in: range) }
/// list.observe { ListSection("all", source: source) }
/// ```
///
/// A list shows placeholders, loads the pages around its viewport, and cancels the loads that it has scrolled past.
/// Make a source once and keep it. Its properties are observable.
///
/// Several lists can share a source. A list asks for no pages that fly by under a dragged scrollbar, until that has
/// rested for a tenth of a second. It never drops the page of the selection, the focus or an open field, and cancels
/// its loads when it leaves the screen. A failed page is loaded again by ``retry()``, or when the user scrolls away and
/// back.
///
/// The section's closures are never called for a placeholder. One cannot be lifted, and nothing can be dropped just
/// before one. `selection`, `focusedItem` and `scroll(to:in:)` hold ids, and so know only the loaded rows, while
/// `selectionCount` and `scroll(toIndex:in:)` know them all.
///
/// A page's extra items are left out, and its missing ones are failed placeholders. Both give a diagnostic.
@MainActor @Observable
public final class PagedSource<Item> {
  /// How many items the source holds now.
  public private(set) var loadedCount: Int = 0
  /// The error of the first page in or near the viewport or the selection that has failed, or nil if none has.
  public private(set) var failure: (any Error)?

  let store: PageStore
  private var checkedCount: Int = 0
  /// Copies of the observable values, which can be compared without being observed.
  @ObservationIgnored private var published: (loadedCount: Int, failedPage: Int?) = (0, nil)

  /// Creates a source. It loads nothing until a list shows it.
  ///
  /// - Parameters:
  ///   - count: How many rows there are, from 0 to 50,000,000. Any other count is clamped, with a diagnostic.
  ///   - pageSize: How many rows are loaded at once. If it is not positive, 100 is used, with a diagnostic.
  ///   - pageLimit: The most pages that are held. Those in view are never dropped, nor are those of a selection that
  ///     fits in this many. If it is not positive, 30 is used, with a diagnostic.
  ///   - load: Returns one item for each index. Its task is cancelled when the page is no longer wanted.
  ///   - loadBeside: Returns the `count` items on one side of a loaded item, the nearest first. It is used in place of `load`
  ///     for every page that has a loaded neighbour. If it returns another number of items, `load` is asked after all.
  public init(
    count: Int, pageSize: Int = 100, pageLimit: Int = 30,
    load: @escaping @MainActor (Range<Int>) async throws -> [Item],
    loadBeside: (@MainActor (_ neighbor: Item, _ side: ListEdge, _ count: Int) async throws -> [Item])? = nil
  ) {
    var loading = PageLoading { try await load($0).map { $0 as Any } }
    if let loadBeside {
      loading.beside = { neighbor, side, count in
        guard let item = neighbor as? Item else { return [] }
        return try await loadBeside(item, side, count).map { $0 as Any }
      }
    }
    store = PageStore(
      count: 0, pageSize: pageSize > 0 ? min(pageSize, Self.countLimit) : 100,
      pageLimit: pageLimit > 0 ? pageLimit : 30, loading: loading)
    for (name, value, fallback) in [("pageSize", pageSize, 100), ("pageLimit", pageLimit, 30)] where value < 1
    {
      store.readers.report(
        cause: "The source's \(name) is \(value), so \(fallback) is used.", fix: "Give a positive number.")
    }
    self.count = count
    store.onChange = { [weak self] in self?.publish() }
  }

  /// How many rows there are. Setting it adds or removes rows at the end, and keeps the others.
  ///
  /// If rows have come or gone anywhere else, call ``invalidate(count:)``.
  public var count: Int {
    get { checkedCount }
    set {
      let next = checked(newValue)
      guard next != store.count else { return }
      checkedCount = next
      store.resize(to: next)
    }
  }

  /// Loads the rows again, because the data has changed.
  ///
  /// The old rows and the old count stay on screen until the new rows come. The list then keeps the reader's place
  /// by id, if that row is within a page of its old index, or of that index plus the change in the count. It finds
  /// selected rows in the same way. Call it as often as the data changes: loading still gets to finish.
  ///
  /// A selection that fits in `pageLimit` pages, and in 100, is held in memory, so it follows its ids. In a longer one,
  /// or where rows have moved further, those that are not found are deselected, and the next action on the rest is
  /// refused. A row that is not found counts as removed if its neighbours have closed up and the count has fallen to
  /// match.
  ///
  /// - Parameter count: The new count, if it has changed.
  public func invalidate(count: Int? = nil) {
    let next = count.map { checked($0) } ?? store.count
    if next != store.count { checkedCount = next }
    store.invalidate(count: next)
  }

  /// Loads again the pages that have failed, or have come with too few items.
  public func retry() {
    store.retry()
  }

  /// The most items that one list shows.
  private static var countLimit: Int { 50_000_000 }

  private func checked(_ count: Int) -> Int {
    let usable = (0...Self.countLimit).clamping(count)
    if usable != count {
      store.readers.report(
        cause: "The source's count is \(count), so \(usable) is used.",
        fix: "Give a count from 0 to 50,000,000.")
    }
    return usable
  }

  private func publish() {
    let failed = store.latest.failures.min { $0.key < $1.key }
    let before = published
    published = (store.loadedCount, failed?.key)
    if published.loadedCount != before.loadedCount { loadedCount = published.loadedCount }
    if published.failedPage != before.failedPage { failure = failed?.value }
  }
}
