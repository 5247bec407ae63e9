import Observation

/// Loads the next page at one edge of a list, once each time that edge comes within a viewport.
///
/// Its state is observable, so a description under `observe` can show a spinner or a retry button for it.
///
/// ```swift
/// list.endLoader = PageLoader { try await mailbox.loadNextPage() }
/// ```
///
/// A page has come when the number of items, or the first or the last id, has changed.
///
/// If a load adds no rows but says that there are more, as when every post of a page is muted, the loader is asked
/// again, up to 20 times in a row. After that it waits until the rows change, or the edge has gone away and come back.
/// A closure that returns without showing anything is asked again 0.05 seconds later. A page never extends a scroll
/// that is under way, so one jump to an edge causes one load.
@MainActor @Observable
public final class PageLoader {
  /// What a loader is doing.
  public enum State {
    /// Waiting for the edge to come near.
    case idle
    /// Running its closure.
    case loading
    /// Stopped by an error, until ``PageLoader/retry()``.
    case failed(any Error)
    /// Done: there are no more pages.
    case finished
  }

  /// What the loader is doing.
  public private(set) var state: State = .idle

  @ObservationIgnored private let load: @MainActor () async throws -> Bool
  @ObservationIgnored private var task: Task<Void, Never>?
  @ObservationIgnored private var loadCount: Int = 0
  /// Tells the list of a change, and whether it should load again without waiting for new items.
  @ObservationIgnored var onChange: (_ startsAfresh: Bool) -> Void = { _ in }

  /// The loader whose closure the current task is running, if any.
  @TaskLocal private static var running: ObjectIdentifier?

  /// Creates a loader. `load` adds a page to the model, shows it, and returns whether there are more.
  ///
  /// It is cancelled when its list is released, or takes another loader.
  public init(_ load: @escaping @MainActor () async throws -> Bool) {
    self.load = load
  }

  /// Tries again after a failure, as soon as the edge is near.
  public func retry() {
    if case .failed = state { reset() }
  }

  /// Cancels any load and starts afresh, as after a new search.
  public func reset() {
    task.take()?.cancel()
    state = .idle
    onChange(true)
  }

  var isFinished: Bool {
    if case .finished = state { true } else { false }
  }

  /// Whether it has finished or failed.
  var hasStopped: Bool { !isIdle && task == nil }

  var isIdle: Bool {
    if case .idle = state { true } else { false }
  }

  /// Whether the caller is this loader's own closure, or a task that it has started.
  var isLoadingInCurrentTask: Bool { task != nil && Self.running == ObjectIdentifier(self) }

  func start() -> Task<Void, Never>? {
    guard isIdle else { return nil }
    state = .loading
    loadCount += 1
    task = Task { [weak self, load, loadCount, id = ObjectIdentifier(self)] in
      var outcome: State = .idle
      do {
        if !Task.isCancelled, try await !Self.$running.withValue(id, operation: { try await load() }) {
          outcome = .finished
        }
      } catch {
        outcome = .failed(error)
      }
      guard let self, self.loadCount == loadCount, task.take() != nil else { return }
      state = Task.isCancelled ? .idle : outcome
      onChange(false)
    }
    return task
  }
}
