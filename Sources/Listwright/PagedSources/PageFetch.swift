/// Loads pages for an action, into a table of its own, so that they do not count against what the source may hold.
///
/// Releasing it cancels the loads.
@MainActor
final class PageFetch {
  /// The snapshot that the fetch began with, and every page that has come since.
  private(set) var table: PageTable
  private(set) var failure: ListActionFailure?
  private let store: PageStore
  private let identifier: (Any) -> AnyHashable?
  private let pageCount: Int
  private var unstarted: ArraySlice<Int>
  /// The pages to load once the rows have come. The data may have changed without the source having been told yet, as it
  /// does while an app awaits a deletion. The last page is then short, or one that was loaded has other ids.
  private var checks: [Int]
  private var loads: [Int: Task<Void, Never>] = [:]
  private let onChange: () -> Void

  /// How many pages are loaded at once. Pages that are loaded by key must each wait for the one before.
  private var width: Int { store.loading.beside == nil ? 4 : 1 }

  /// - Parameters:
  ///   - rows: Ascending indices in the source.
  ///   - items: A snapshot of the source.
  ///   - table: The pages of all the snapshots that the rows were chosen from.
  ///   - onChange: Called when a page has come or failed.
  init(_ rows: [Range<Int>], of items: PagedItems, in table: PageTable, onChange: @escaping () -> Void) {
    (self.table, store, identifier) = (table, items.store, items.identifier)
    unstarted = (table.pageNumbers(of: rows, limit: .max) ?? [])[...]
    checks = Set([table.pages.keys.max(), (table.count - 1) / table.pageSize].compactMap { $0 }).sorted()
    pageCount = unstarted.count + checks.count
    self.onChange = onChange
    startLoads()
  }

  deinit {
    for load in loads.values { load.cancel() }
  }

  var isComplete: Bool { failure == nil && loads.isEmpty }
  var progress: (done: Int, total: Int) {
    (pageCount - unstarted.count - checks.count - loads.count, pageCount)
  }

  private func startLoads() {
    if unstarted.isEmpty && loads.isEmpty { (unstarted, checks) = (checks[...], []) }
    while failure == nil, loads.count < width, let number = unstarted.popFirst() {
      let range = table.range(ofPage: number)
      // Only a load by index can show that rows have come or gone elsewhere.
      let load = checks.isEmpty ? store.loading.byIndex : store.loading.way(toLoad: number, in: table)
      loads[number] = Task { [weak self] in
        guard !Task.isCancelled else { return }
        // After an invalidation the range may lie beyond the app's data.
        var result: Result<[Any], any Error> = .success([])
        if self?.isOutdated == false {
          do { result = .success(try await load(range)) } catch { result = .failure(error) }
        }
        self?.finish(page: number, of: range, with: result)
      }
    }
  }

  private var isOutdated: Bool { store.hasChanged(since: table) }

  private func finish(page number: Int, of range: Range<Int>, with result: Result<[Any], any Error>) {
    loads[number] = nil
    switch result {
    case _ where isOutdated:
      failure = .itemsLost
    case .failure(let error):
      failure = .loadFailed(error)
    case .success(let items):
      let hasOtherRows = zip(table.pages[number]?.items ?? [], items).contains {
        identifier($0) != identifier($1)
      }
      if hasOtherRows || items.count < range.count {
        failure = .itemsLost
      } else {
        table.pages[number] = .init(items: Array(items.prefix(range.count)), requestedCount: range.count)
      }
    }
    startLoads()
    onChange()
  }
}
