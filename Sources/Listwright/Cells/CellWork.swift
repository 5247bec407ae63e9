/// The tasks that a cell has started for its current content.
///
/// The list owns this and the cell does not, since a task usually keeps its cell alive.
@MainActor
final class CellWork {
  private var tasks: [Int: Task<Void, Never>] = [:]
  private var taskCount: Int = 0

  deinit {
    for task in tasks.values { task.cancel() }
  }

  func run<Result>(
    _ work: @escaping @MainActor () async -> Result, then finish: @escaping @MainActor (Result) -> Void
  ) {
    taskCount += 1
    let number: Int = taskCount
    tasks[number] = Task { [weak self] in
      guard !Task.isCancelled else { return }
      let result: Result = await work()
      if self?.tasks.removeValue(forKey: number) != nil { finish(result) }
    }
  }

  func cancel() {
    guard !tasks.isEmpty else { return }
    for task in tasks.values { task.cancel() }
    tasks = [:]
  }
}
