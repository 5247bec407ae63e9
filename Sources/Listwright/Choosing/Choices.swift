import Observation

/// Keeps every ``Choice`` of a list in step with its updates, and runs an action once its rows are whole and current.
@MainActor
final class Choices: PassPart {
  /// An action whose rows are not ready.
  @MainActor
  final class Wait {
    fileprivate let choice: Choice?
    /// The generation of each paged source when the user acted. The action takes no older values.
    fileprivate let generations: [ObjectIdentifier: Int]
    fileprivate let finish: ((any Error)?) -> Void

    fileprivate init(for choice: Choice?, finish: @escaping ((any Error)?) -> Void) {
      self.choice = choice
      self.finish = finish
      generations = (choice?.pagedItems ?? []).reduce(into: [:]) {
        $0[ObjectIdentifier($1.store)] = $1.store.generation
      }
    }
  }

  @Observable
  final class Progress {
    /// How much of the rows that actions wait for has been loaded, or nil if no action waits for any.
    var fraction: Double?
  }

  private struct Record {
    weak var choice: Choice?
  }

  let progress: Progress = Progress()
  /// Called when an action is refused because some of its rows could not be found again.
  var onLostRows: () -> Void = {}
  private let stack: SectionStack
  private let presentation: ListPresentation
  private let link: HostLink
  private let running: RunningActions = RunningActions()
  private var records: [Record] = []
  private var waits: [Wait] = []
  /// A copy of the progress, which can be compared without being observed.
  private var publishedFraction: Double?

  init(stack: SectionStack, presentation: ListPresentation, link: HostLink) {
    self.stack = stack
    self.presentation = presentation
    self.link = link
    running.onChange = { [weak presentation] in presentation?.onChange() }
  }

  /// The choices that somebody still holds.
  var all: [Choice] { records.compactMap(\.choice) }
  var isWaiting: Bool { !waits.isEmpty }

  /// Whether an action for a choice is waiting for its rows, or has not returned.
  func isActing(on choice: Choice) -> Bool {
    waits.contains { $0.choice === choice } || running.task(of: choice) != nil
  }

  /// What an offered action calls. It does nothing once the list has been released.
  var runner: Choice.Runner { { [weak self] in self?.run($0, action: $1) } }

  /// Records rows of the description on screen. The record follows updates for as long as the caller keeps it.
  func record(_ rows: ChosenRows, origin: ItemPlace? = nil) -> Choice {
    let choice = Choice(rows, origin: origin) { stack.sections[$0].description }
    choice.running = running
    records = (all + [choice]).map { Record(choice: $0) }
    return choice
  }

  func record(_ place: ItemPlace) -> Choice { record(ChosenRows(place), origin: place) }

  /// Calls `action` once the rows are ready, which is at once unless they must be loaded or an update is waiting.
  ///
  /// If they cannot be had, or `action` throws, the app is told why.
  ///
  /// - Parameter choice: With nil the action has no rows, and waits only for an update.
  /// - Returns: The wait, if there is one, for `cancel(_:)`.
  @discardableResult
  func run(
    _ choice: Choice?, orElse giveUp: @escaping (any Error) -> Void = { _ in },
    action: @escaping () throws -> Void
  ) -> Wait? {
    wait(for: choice) { [weak self] error in
      do {
        if let error { throw error }
        try action()
      } catch {
        giveUp(error)
        (error as? ListActionFailure).map { self?.presentation.report($0) }
      }
    }
  }

  /// Returns once the rows are ready. Cancelling the task gives up the wait.
  func waitUntilReady(_ choice: Choice) async throws {
    try Task.checkCancellation()
    let (outcomes, continuation) = AsyncThrowingStream<Void, any Error>.makeStream()
    let wait = wait(for: choice) { continuation.finish(throwing: $0) }
    defer { cancel(wait) }
    for try await _ in outcomes {}
    try Task.checkCancellation()
  }

  /// Calls `finish` once: with nil when the rows are ready, or with a ``ListActionFailure`` or a `CancellationError`.
  private func wait(for choice: Choice?, finish: @escaping ((any Error)?) -> Void) -> Wait? {
    let wait = Wait(for: choice, finish: finish)
    for items in choice?.pagedItems ?? [] where items.store.reloadFailure != nil { items.store.retry() }
    waits.append(wait)
    if !presentation.hasUpdate { advance() }
    guard waits.contains(where: { $0 === wait }) else { return nil }
    link.setNeedsPass()
    return wait
  }

  /// Gives up a wait. Its rows go on loading until the next pass, in case another action takes them over.
  func cancel(_ wait: Wait?) {
    guard let wait, remove(wait) else { return }
    link.setNeedsPass()
    wait.finish(CancellationError())
  }

  /// Gives up every wait, and returns whether there was any.
  @discardableResult
  func cancelAll() -> Bool {
    let cancelled = waits
    cancelled.forEach(cancel)
    advance()
    return !cancelled.isEmpty
  }

  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] {
    all.flatMap { $0.watchedPlaces(in: update) }
  }

  func remap(through update: Reconciliation) {
    for choice in all { choice.remap(through: update) }
  }

  /// Looks at the waiting actions again.
  func didFinishPass(callbacks: CallbackQueue) {
    if isWaiting || publishedFraction != nil { callbacks.append { [weak self] in self?.advance() } }
  }

  private func advance() {
    // An action may change the data, and those after it must then wait for that update.
    var hasRunAction = false
    for wait in waits where !(hasRunAction && presentation.hasUpdate) && link.host != nil {
      do {
        guard try isReady(wait), remove(wait) else { continue }
        hasRunAction = true
        wait.finish(nil)
      } catch {
        guard remove(wait) else { continue }
        if case .itemsLost = error { onLostRows() }
        wait.finish(error)
      }
    }
    for choice in all where !waits.contains(where: { $0.choice === choice }) { choice.stopLoading() }
    // Swift 6.3's runtime overruns a buffer for the key path `\.choice?.progress`.
    let (done, total) = waits.compactMap { $0.choice?.progress }.reduce((0, 0)) {
      ($0.0 + $1.done, $0.1 + $1.total)
    }
    let fraction = isWaiting ? Double(done) / Double(max(1, total)) : nil
    if fraction != publishedFraction { (publishedFraction, progress.fraction) = (fraction, fraction) }
  }

  private func isReady(_ wait: Wait) throws(ListActionFailure) -> Bool {
    guard let choice = wait.choice else { return true }
    if let failure = choice.failure { throw failure }
    let isLoaded = try choice.load { [weak self] in
      if self?.presentation.hasUpdate == false { self?.advance() }
    }
    let old = choice.pagedItems.filter {
      $0.table.generation < wait.generations[ObjectIdentifier($0.store)] ?? 0
    }
    if let error = old.lazy.compactMap(\.store.reloadFailure).first { throw .loadFailed(error) }
    return isLoaded && old.isEmpty
  }

  private func remove(_ wait: Wait) -> Bool {
    waits.firstIndex { $0 === wait }.map { waits.remove(at: $0) } != nil
  }
}
