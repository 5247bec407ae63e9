import ListwrightTesting

/// The database behind a paged section. It can answer at once, keep its answers back, or fail.
@MainActor
final class ModelSource {
  enum Health { case prompt, late, failing }
  private struct Outage: Error {}

  static let pageLimit = 12

  private(set) lazy var paged = PagedSource<ModelItem>(
    count: rows.count, pageSize: pageSize, pageLimit: Self.pageLimit
  ) {
    [weak self] in try await self?.load($0) ?? []
  }
  private(set) var rows: [ModelItem]
  /// Whether the rows have changed since a list last had the chance to load them, so that it may show older ones.
  var isAhead = false
  /// Grows whenever a load begins or ends.
  private(set) var activity = 0
  private var runningCount = 0
  /// Whether a load is under way that nothing keeps back.
  var isAnswering: Bool { runningCount > waiting.count + paused.count }
  let pageSize: Int
  private var waiting: [CheckedContinuation<Void, Never>] = []
  private var paused: [CheckedContinuation<Void, Never>] = []

  /// A change lets the loads that were kept back go on, and tries those that failed again.
  var health = Health.prompt {
    didSet {
      for load in waiting { load.resume() }
      waiting = []
      paged.retry()
    }
  }

  /// Whether every load is kept back for now, whatever the health.
  var isPaused = false {
    didSet {
      for load in paused { load.resume() }
      paused = []
    }
  }

  init(_ rows: [ModelItem], pageSize: Int) {
    self.rows = rows
    self.pageSize = pageSize
  }

  /// Tells the source of new rows, as an app does.
  func update(to next: [ModelItem]) {
    guard next != rows else { return }
    let (source, changesOnlyEnd) = (paged, next.starts(with: rows) || rows.starts(with: next))
    (rows, isAhead) = (next, true)
    if changesOnlyEnd { source.count = next.count } else { source.invalidate(count: next.count) }
  }

  private func load(_ range: Range<Int>) async throws -> [ModelItem] {
    (activity, runningCount) = (activity + 1, runningCount + 1)
    defer { (activity, runningCount) = (activity + 1, runningCount - 1) }
    // The database is read when the request reaches it, so a late answer may be out of date.
    let answer = Array(rows[range.clamped(to: rows.indices)])
    while isPaused { await withCheckedContinuation { paused.append($0) } }
    // A late load takes no notice of being cancelled, and never leaves the main actor, so a seed always plays alike.
    while health == .late { await withCheckedContinuation { waiting.append($0) } }
    if health == .failing { throw Outage() }
    return answer
  }
}
