/// Runs the app's refresh action, one run at a time. It owns the task, so that ends with the list.
@MainActor
final class RefreshAction {
  var action: (@MainActor () async -> Void)? {
    didSet { link.setNeedsPass() }
  }

  private let link: HostLink
  private var task: Task<Void, Never>?

  init(link: HostLink) {
    self.link = link
  }

  deinit {
    task?.cancel()
  }

  var isRunning: Bool { task != nil }

  func run() {
    guard task == nil, let action else { return }
    task = Task { [weak self] in
      if !Task.isCancelled { await action() }
      self?.task = nil
      self?.link.setNeedsPass()
    }
    link.setNeedsPass()
  }
}
