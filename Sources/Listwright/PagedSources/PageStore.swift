/// Loads, holds and drops the pages of a ``PagedSource``, with the type of its items erased.
@MainActor
final class PageStore {
  /// What lists show.
  private(set) var shown: PageTable {
    didSet { version += 1 }
  }
  /// It grows with every change to `shown`.
  private(set) var version: Int = 0
  /// How often the source has been invalidated. A table has the generation in which its loading began.
  private(set) var generation: Int = 0
  var readers: PageReaders = PageReaders()
  /// Called after anything may have changed.
  var onChange: () -> Void = {}

  /// What has been loaded since an invalidation. It replaces `shown` once it has the rows in view.
  private var incoming: PageTable?
  private var announcedVersion: Int = 0
  private var loads: [Int: (range: Range<Int>, task: Task<Void, Never>, hasBegun: Bool)] = [:]
  /// How many invalidations in a row have come while the source was loading.
  private var interruptions: Int = 0
  /// The count of an invalidation that waits for the present loads to finish.
  private var deferredCount: Int?
  private let pageLimit: Int
  let loading: PageLoading

  /// How many invalidations in a row may cancel the loads. Later ones wait, or no page might ever arrive.
  private static var interruptionLimit: Int { 2 }
  /// The most pages that are held for one set of chosen rows, however high `pageLimit` is.
  private static var chosenPageLimit: Int { 100 }

  init(count: Int, pageSize: Int, pageLimit: Int, loading: PageLoading) {
    shown = PageTable(count: count, pageSize: pageSize)
    self.pageLimit = pageLimit
    self.loading = loading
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

  /// The count that the app has last given.
  var count: Int { deferredCount ?? latest.count }

  /// The error that keeps the rows of an invalidation from being shown, if there is one.
  var reloadFailure: (any Error)? {
    incoming?.failures.first.flatMap { loads.isEmpty ? $0.value : nil }
  }

  /// Whether the indices of a table may no longer be those of the app's data.
  func hasChanged(since table: PageTable) -> Bool {
    generation != table.generation || latest.cuts.count != table.cuts.count
  }

  /// The pages to hold so that some chosen rows keep their ids. There are none if they would be too many.
  func pages(holding rows: [Range<Int>]) -> [Int] {
    shown.pageNumbers(of: rows, limit: min(pageLimit, Self.chosenPageLimit)) ?? []
  }

  func resize(to count: Int) {
    if deferredCount == nil {
      cancelLoads { _, range in range.upperBound > count }
      latest.resize(to: count)
    } else {
      deferredCount = count
    }
    update()
  }

  func invalidate(count: Int) {
    generation += 1
    let isLoading = loads.values.contains(where: \.hasBegun)
    interruptions = loads.isEmpty ? 0 : interruptions + (isLoading ? 1 : 0)
    if isLoading && interruptions > Self.interruptionLimit {
      deferredCount = count
    } else {
      reload(count: count)
    }
  }

  func retry() {
    latest.forgetFailures()
    update()
  }

  /// Starts and cancels loads and drops pages, to suit the rows that are in view or chosen now.
  func update() {
    defer { announce() }
    let demands = readers.all.map(\.demand)
    if shown.pages.isEmpty || demands.allSatisfy(\.isEmpty), let next = incoming.take() { shown = next }
    let active = demands.filter { $0.isActive && !$0.isEmpty }
    let rows = active.flatMap(\.rows)
    // Rows have most likely stayed where they were, or moved by as many as were added or removed.
    let shift = latest.count - shown.count
    let shifted = shift == 0 ? [] : rows.map { $0.lowerBound + shift..<$0.upperBound + shift }
    var wanted = WantedPages(around: rows + shifted, in: latest, limit: pageLimit)
    // A list that is off screen would lose its selection if another list reloaded without those pages.
    if !active.isEmpty { wanted.addChosenPages(of: demands, in: latest, limit: pageLimit) }
    let numbers = Set(wanted.inOrder)
    cancelLoads { number, _ in !numbers.contains(number) }
    if !latest.failures.keys.allSatisfy(numbers.contains) {
      latest.failures = latest.failures.filter { numbers.contains($0.key) }
    }
    if !isWithinLimit(keeping: numbers) {
      latest.dropPages(beyond: pageLimit, keeping: numbers)
    }
    var waiting: Set<Int> = []
    for number in wanted.inOrder where loads[number] == nil && latest.isMissing(page: number) {
      let waits = loading.prefersToWait(forPage: number, in: latest) {
        loads[$0] != nil || waiting.contains($0)
      }
      if waits { waiting.insert(number) } else { start(page: number) }
    }
    let isReady = loads.isEmpty && wanted.inView.isDisjoint(with: latest.failures.keys)
    if isReady, !active.isEmpty, let next = incoming.take() { shown = next }
    if loads.isEmpty, let deferredCount { reload(count: deferredCount) }
  }

  /// Begins a new table. Of the old one it keeps only what the lists will need in order to match the two.
  private func reload(count: Int) {
    cancelLoads { _, _ in true }
    (incoming, deferredCount) = (PageTable(count: count, pageSize: shown.pageSize), nil)
    incoming?.generation = generation
    let demands = readers.all.map(\.demand)
    var needed = WantedPages(around: demands.flatMap(\.rows), in: shown, limit: pageLimit)
    needed.addChosenPages(of: demands, in: shown, limit: pageLimit)
    shown.dropPages(beyond: 0, keeping: Set(needed.inOrder))
    update()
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
    let task = Task { [weak self, load = loading.way(toLoad: number, in: latest)] in
      guard !Task.isCancelled else { return }
      self?.loads[number]?.hasBegun = true
      // An invalidation that waits may have said that there are fewer rows.
      let existing = range.clamped(to: 0..<(self?.count ?? 0))
      let result: Result<[Any], any Error>
      do { result = .success(existing.isEmpty ? [] : try await load(existing)) } catch {
        result = .failure(error)
      }
      if !Task.isCancelled { self?.finish(page: number, of: range, with: result) }
    }
    loads[number] = (range, task, false)
  }

  private func finish(page number: Int, of range: Range<Int>, with result: Result<[Any], any Error>) {
    loads[number] = nil
    switch result {
    case .failure(let error):
      latest.failures[number] = error
    case .success(let items):
      latest.pages[number] = .init(items: Array(items.prefix(range.count)), requestedCount: range.count)
      // A load that an invalidation has overtaken may well have met another count.
      if items.count != range.count && deferredCount == nil {
        let fallback = items.count > range.count ? "the rest are left out" : "the rest stay placeholders"
        readers.report(
          cause: "The page for \(range) has \(items.count) items and not \(range.count), so \(fallback).",
          fix: "Return one item for each index, and call invalidate(count:) when the data changes.")
      }
    }
    update()
    // An action may be waiting for the new rows, and must learn that they will not come.
    if reloadFailure != nil { for reader in readers.all { reader.onChange() } }
  }
}
