/// Loads, holds and drops the pages of a ``PagedSource``, with the type of its items erased.
@MainActor
final class PageStore {
  typealias Load = @MainActor (Range<Int>) async throws -> [Any]

  /// What lists show.
  private(set) var shown: PageTable {
    didSet { version += 1 }
  }
  /// It grows with every change to `shown`.
  private(set) var version: Int = 0
  var readers: PageReaders = PageReaders()
  /// Called after anything may have changed.
  var onChange: () -> Void = {}

  /// What has been loaded since an invalidation. It replaces `shown` once it has the rows in view.
  private var incoming: PageTable?
  private var announcedVersion: Int = 0
  private var loads: [Int: (range: Range<Int>, task: Task<Void, Never>)] = [:]
  private let pageLimit: Int
  private let load: Load

  init(count: Int, pageSize: Int, pageLimit: Int, load: @escaping Load) {
    shown = PageTable(count: count, pageSize: pageSize)
    self.pageLimit = pageLimit
    self.load = load
  }

  deinit {
    for load in loads.values { load.task.cancel() }
  }

  /// The table that loads go into.
  private(set) var latest: PageTable {
    get { incoming ?? shown }
    set { if incoming == nil { shown = newValue } else { incoming = newValue } }
  }

  var loadedCount: Int { shown.loadedCount + (incoming?.loadedCount ?? 0) }

  func resize(to count: Int) {
    cancelLoads { _, range in range.upperBound > count }
    latest.resize(to: count)
    update()
  }

  func invalidate(count: Int) {
    cancelLoads { _, _ in true }
    incoming = PageTable(count: count, pageSize: shown.pageSize)
    incoming?.generation = shown.generation + 1
    let near = WantedPages(around: readers.all.flatMap(\.rows), in: shown, limit: pageLimit)
    shown.dropPages(beyond: 0, keeping: Set(near.inOrder))
    update()
  }

  func retry() {
    latest.forgetFailures()
    update()
  }

  /// Starts and cancels loads and drops pages, to suit the rows that are in view now.
  func update() {
    defer { announce() }
    if shown.pages.isEmpty || readers.all.allSatisfy(\.rows.isEmpty), let next = incoming.take() {
      shown = next
    }
    let rows = readers.all.filter(\.isOnScreen).flatMap(\.rows)
    // Rows have most likely stayed where they were, or moved by as many as were added or removed.
    let shift = latest.count - shown.count
    let shifted = shift == 0 ? [] : rows.map { $0.lowerBound + shift..<$0.upperBound + shift }
    let wanted = WantedPages(around: rows + shifted, in: latest, limit: pageLimit)
    let numbers = Set(wanted.inOrder)
    cancelLoads { number, _ in !numbers.contains(number) }
    if !latest.failures.keys.allSatisfy(numbers.contains) {
      latest.failures = latest.failures.filter { numbers.contains($0.key) }
    }
    if !isWithinLimit(keeping: numbers) {
      latest.dropPages(beyond: pageLimit, keeping: numbers)
    }
    for number in wanted.inOrder where loads[number] == nil && latest.isMissing(page: number) {
      start(page: number)
    }
    let isReady = loads.isEmpty && wanted.inView.isDisjoint(with: latest.failures.keys)
    if isReady, !rows.isEmpty, let next = incoming.take() { shown = next }
  }

  /// Whether no page can be dropped. Checking first keeps `version` still when nothing changes.
  private func isWithinLimit(keeping numbers: Set<Int>) -> Bool {
    latest.pages.count <= pageLimit || latest.pages.keys.allSatisfy(numbers.contains)
  }

  private func announce() {
    onChange()
    guard announcedVersion != version else { return }
    announcedVersion = version
    for reader in readers.all { reader.onChange() }
  }

  private func cancelLoads(where isUnwanted: (_ page: Int, Range<Int>) -> Bool) {
    for (number, load) in loads where isUnwanted(number, load.range) {
      loads[number] = nil
      load.task.cancel()
    }
  }

  private func start(page number: Int) {
    let range = latest.range(ofPage: number)
    let task = Task { [weak self, load] in
      guard !Task.isCancelled else { return }
      let result: Result<[Any], any Error>
      do { result = .success(try await load(range)) } catch { result = .failure(error) }
      if !Task.isCancelled { self?.finish(page: number, of: range, with: result) }
    }
    loads[number] = (range, task)
  }

  private func finish(page number: Int, of range: Range<Int>, with result: Result<[Any], any Error>) {
    loads[number] = nil
    switch result {
    case .failure(let error):
      latest.failures[number] = error
    case .success(let items):
      latest.pages[number] = .init(items: Array(items.prefix(range.count)), requestedCount: range.count)
      if items.count != range.count {
        let fallback = items.count > range.count ? "the rest are left out" : "the rest stay placeholders"
        readers.report(
          cause: "The page for \(range) has \(items.count) items and not \(range.count), so \(fallback).",
          fix: "Return one item for each index, and call invalidate(count:) when the data changes.")
      }
    }
    update()
  }
}
