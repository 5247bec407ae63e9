extension HostedList {
  /// Loads earlier pages. Until it finishes, items that are added at the start leave the row being read still.
  public var startLoader: PageLoader? {
    get { engine.parts.loaders[.start] }
    set { engine.parts.loaders[.start] = newValue }
  }

  /// Loads later pages. Until it finishes, a list whose gravity is `.end` does not follow new items.
  public var endLoader: PageLoader? {
    get { engine.parts.loaders[.end] }
    set { engine.parts.loaders[.end] = newValue }
  }

  /// What pulling the list past its start does. The indicator shows until it returns, and it is cancelled if
  /// the list is released.
  public var onRefresh: (@MainActor () async -> Void)? {
    get { engine.parts.refresh.action }
    set { engine.parts.refresh.action = newValue }
  }

  /// Whether `onRefresh` is running.
  public var isRefreshing: Bool { engine.parts.refresh.isRunning }

  /// Runs `onRefresh` as a pull does, unless it is running already.
  public func refresh() {
    engine.parts.refresh.run()
  }
}
