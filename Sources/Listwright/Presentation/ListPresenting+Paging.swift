extension ListPresenting {
  /// Loads earlier pages. Until it finishes, items that are added at the start leave the row being read still.
  public var startLoader: PageLoader? {
    get { presentation.loaders[.start] }
    set { presentation.loaders[.start] = newValue }
  }

  /// Loads later pages. Until it finishes, a list whose gravity is `.end` does not follow new items.
  public var endLoader: PageLoader? {
    get { presentation.loaders[.end] }
    set { presentation.loaders[.end] = newValue }
  }

  /// What pulling a vertical list past its start does. The indicator shows until it returns, and it is cancelled if
  /// the list is released.
  ///
  /// A horizontal list cannot be pulled, and gives a diagnostic if it has this.
  public var onRefresh: (@MainActor () async -> Void)? {
    get { presentation.refresher.action }
    set { presentation.refresher.action = newValue }
  }

  /// Whether `onRefresh` is running.
  public var isRefreshing: Bool { presentation.refresher.isRunning }

  /// Runs `onRefresh` as a pull does, unless it is running already.
  public func refresh() {
    presentation.refresher.run()
  }
}
