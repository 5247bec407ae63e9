/// Keeps the `async` actions that have not returned yet, so that none is started twice for a row.
@MainActor
package final class RunningActions {
  /// What makes two actions the same one, whether they are in a swipe or in a menu.
  struct Name: Equatable {
    let title: String
    let id: AnyHashable?
  }

  private struct Run {
    let name: Name
    /// It follows the rows through updates.
    let choice: Choice
    let task: Task<Void, Never>
  }

  package var onChange: () -> Void = {}
  private var runs: [Run] = []

  package init() {}

  func isRunning(_ name: Name, on choice: Choice) -> Bool {
    runs.contains { $0.name == name && !$0.choice.keys.isDisjoint(with: choice.keys) }
  }

  /// The task of an action that was started for a choice itself.
  package func task(of choice: Choice) -> Task<Void, Never>? { runs.last { $0.choice === choice }?.task }

  func start(_ work: @escaping @MainActor () async -> Void, as name: Name, on choice: Choice) {
    let task = Task { [weak self, owner = ObjectIdentifier(choice)] in
      await work()
      self?.runs.removeAll { ObjectIdentifier($0.choice) == owner && $0.name == name }
      self?.onChange()
    }
    runs.append(Run(name: name, choice: choice, task: task))
    onChange()
  }
}
