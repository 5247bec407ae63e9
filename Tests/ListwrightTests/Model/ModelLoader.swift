import ListwrightTesting

/// A page loader whose closure really runs, and then waits until a step tells it how the load ends.
@MainActor
final class ModelLoader {
  enum Outcome { case page, lastPage, nothing, failure }
  enum Phase { case idle, loading, failed, finished }
  private struct Failure: Error {}

  private(set) lazy var loader = PageLoader { [weak self] in try await self?.load() ?? false }
  /// How many times the closure has been called, and how many of those calls were cancelled.
  private(set) var callCount = 0
  private(set) var cancelCount = 0
  private var waiting: AsyncStream<Outcome>.Continuation?
  private let addPage: () -> Void

  init(addPage: @escaping () -> Void) {
    self.addPage = addPage
  }

  var isWaiting: Bool { waiting != nil }

  var phase: Phase {
    switch loader.state {
    case .idle: .idle
    case .loading: .loading
    case .failed: .failed
    case .finished: .finished
    }
  }

  /// Lets the waiting closure return, and waits until the loader has taken its answer.
  func finish(with outcome: Outcome) async throws(Violation) {
    waiting?.yield(outcome)
    try await Self.wait("a load ends when its closure returns") { phase != .loading }
  }

  /// Lets tasks run until `condition` holds. The deadline is generous, since other tests share the main actor.
  static func wait(_ promise: String, until condition: () -> Bool) async throws(Violation) {
    let deadline = ContinuousClock.now + .seconds(120)
    while !condition() {
      if ContinuousClock.now > deadline { throw Violation(promise: promise, detail: "it never happened") }
      await Task.yield()
    }
  }

  private func load() async throws -> Bool {
    let (outcomes, continuation) = AsyncStream.makeStream(of: Outcome.self)
    callCount += 1
    waiting = continuation
    defer { waiting = nil }
    for await outcome in outcomes {
      if outcome == .failure { throw Failure() }
      if outcome != .nothing { addPage() }
      return outcome != .lastPage
    }
    cancelCount += 1
    throw CancellationError()
  }
}
