/// Starts the page loaders as their edges come near. It owns their tasks, so they end with the list.
@MainActor
final class EdgeLoaders {
  private let link: HostLink
  private let callbacks: CallbackQueue
  private var loaders: [ListEdge: PageLoader] = [:]
  private var tasks: [ListEdge: Task<Void, Never>] = [:]
  /// The edges that have been asked for a page since the items last changed. They are not asked again until the
  /// items change or the edge goes away, so that a load that adds nothing is not repeated for ever.
  private var asked: EdgeSet = EdgeSet()
  private var unfinishedAtLastPass: EdgeSet = EdgeSet()
  private var hasDelivered: Bool = false

  init(link: HostLink, callbacks: CallbackQueue) {
    self.link = link
    self.callbacks = callbacks
  }

  deinit {
    for task in tasks.values { task.cancel() }
  }

  subscript(edge: ListEdge) -> PageLoader? {
    get { loaders[edge] }
    set {
      guard newValue !== loaders[edge] else { return }
      loaders[edge]?.onChange = { _ in }
      tasks.removeValue(forKey: edge)?.cancel()
      loaders[edge] = newValue
      asked[edge] = false
      unfinishedAtLastPass[edge] = false
      newValue?.onChange = { [weak self] startsAfresh in
        if startsAfresh { self?.asked[edge] = false } else { self?.hasDelivered = true }
        self?.link.setNeedsPass()
      }
      link.setNeedsPass()
    }
  }

  var status: LoaderStatus {
    var status = LoaderStatus(hasDelivered: hasDelivered, awaitsPageAtStart: asked[.start])
    if case .loading = loaders[.start]?.state { status.awaitsPageAtStart = true }
    for (edge, loader) in loaders {
      status.unfinished[edge] = !loader.isFinished
      status.active[edge] = !loader.isFinished || unfinishedAtLastPass[edge]
    }
    return status
  }

  /// Returns the status for a pass. What the loaders have delivered belongs to that pass alone.
  func takeStatus() -> LoaderStatus {
    let status = status
    unfinishedAtLastPass = status.unfinished
    hasDelivered = false
    return status
  }

  /// Notes that a description has been shown, which is a loaded page if a loader's own task has shown it.
  func descriptionDidChange() {
    if loaders.values.contains(where: \.isLoadingInCurrentTask) { hasDelivered = true }
  }

  func itemsDidChange() {
    asked = EdgeSet()
  }

  /// Starts, once the pass is over, each idle loader whose edge needs a page.
  func loadIfNeeded(needsPage: (ListEdge) -> Bool) {
    guard !loaders.isEmpty else { return }
    for edge in [ListEdge.start, .end] {
      guard let loader = loaders[edge] else { continue }
      if !needsPage(edge) {
        asked[edge] = false
      } else if loader.isIdle && !asked[edge] {
        asked[edge] = true
        callbacks.append { [weak self] in
          if self?[edge] === loader, let task = loader.start() { self?.tasks[edge] = task }
        }
      }
    }
  }
}
