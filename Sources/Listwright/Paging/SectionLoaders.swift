/// What `loadsMore` tells ``SectionLoaders``.
struct LoaderSetting: FeatureSetting {
  let featureName: String = "loader for one section"
  let id: AnyHashable?
  let load: @MainActor () async throws -> Bool
  let status: ((PageLoader) -> ListRow?)?
}

extension ItemSection {
  /// Loads the section's next page each time that its own end comes within a viewport.
  ///
  /// ```swift
  /// ListSection("people", items: people).loadsMore { try await search.loadMorePeople() }
  /// ```
  ///
  /// The list keeps one ``PageLoader`` for as long as the section is in it.
  ///
  /// In a carousel it runs within one breadth of the end. It waits while the user is reading further down, with that
  /// end above the viewport or in its first quarter. It also runs to find a restored row. A loader that has stopped
  /// starts afresh when the section's last item goes.
  ///
  /// - Parameters:
  ///   - id: What is being loaded, such as a query. A new one cancels the load and starts afresh.
  ///   - load: Adds a page to the model, shows it, and returns whether there are more.
  ///   - status: Gives the row to show after the items for the loader's state, if any. By default there is one after a
  ///     failure, and a tap on it tries again. In a section without `skeleton`, "Loading…" also takes the place of its
  ///     `whenEmpty` or the list's placeholder while there are pages to come.
  public func loadsMore(
    id: AnyHashable? = nil, _ load: @escaping @MainActor () async throws -> Bool,
    status: ((PageLoader) -> ListRow?)? = nil
  ) -> Self {
    changing { $0.handlers.extras.featureSettings.append(LoaderSetting(id: id, load: load, status: status)) }
  }
}

/// Keeps a loader for each section that has one, and adds the row for its state to that section.
@MainActor
final class SectionLoaders {
  @MainActor
  fileprivate final class Entry {
    var setting: LoaderSetting
    var index: Int = 0
    /// The section as the app has described it.
    var described: SectionDescription
    /// The same with the row for the loader's state, as the list was last given it.
    var shown: SectionDescription
    var isOutdated: Bool = true
    /// The loader's calls since the section's end came near.
    var attempts: LoadAttempts?
    var task: Task<Void, Never>?
    /// The row of the last failure, until the load that tries again has ended.
    var failureRow: ListRow?
    private(set) lazy var loader: PageLoader = PageLoader { [weak self] in
      guard let load = self?.setting.load else { return false }
      return try await load()
    }

    init(_ section: SectionDescription, setting: LoaderSetting) {
      (described, shown, self.setting) = (section, section, setting)
    }

    deinit { task?.cancel() }
  }

  var onChange: () -> Void = {}
  /// Whether anything starts the loaders. A presenter does not.
  var areRun: Bool = false
  /// Whether some loader has changed its state since the sections were last given their rows.
  private(set) var hasChanged: Bool = false
  private var entries: [AnyHashable: Entry] = [:]
  private let timer: WakeTimer = WakeTimer()

  var isEmpty: Bool { entries.isEmpty }

  /// Whether a section that has pages to come has an id with this digest.
  func isUnfinished(_ digest: IDDigest) -> Bool {
    entries.contains { !$1.loader.isFinished && IDDigest(of: $0) == digest }
  }

  /// Whether a section's loader has been called since its end came near, so that new items may be its page.
  func expectsPage(inSection id: AnyHashable) -> Bool {
    entries[id].map { $0.attempts != nil || $0.isOutdated || !($0.loader.isIdle || $0.loader.isFinished) }
      == true
  }

  /// Leaves the changes of state for the next description that is not refused.
  func postponeChanges() { hasChanged = false }

  func descriptionDidChange() {
    for entry in entries.values where entry.loader.isLoadingInCurrentTask { entry.attempts?.hasShown = true }
  }

  /// Takes the latest sections, and gives each that has a loader the row for its state. Such a row hides the list's placeholder.
  ///
  /// - Parameter replaced: The old descriptions of the only sections that are new, if that is known.
  func attach(
    to sections: inout [SectionDescription], replaced: inout [Int: SectionDescription]?, strings: ListStrings
  ) {
    hasChanged = false
    let placeholder = areRun ? sections.suffix(2).firstIndex { $0.role == .placeholder } : nil
    // The placeholder may come or go, which moves the footer.
    if placeholder != nil && !entries.isEmpty { replaced = nil }
    for entry in entries.values where replaced?[entry.index] != nil { replaced?[entry.index] = entry.shown }
    let indices = replaced.map { Set($0.keys).union(entries.values.map(\.index)).sorted() }
    var next: [AnyHashable: Entry] = [:]
    func attach(at index: Int) {
      let section = sections[index]
      guard let setting = section.setting(LoaderSetting.self), next[section.id] == nil else { return }
      let entry = entries[section.id] ?? makeEntry(for: section, setting: setting)
      (next[section.id], entry.index) = (entry, index)
      if entry.described !== section { entry.take(section, setting: setting) }
      if entry.isOutdated || indices == nil || replaced?[index] != nil {
        if replaced?[index] == nil { replaced?[index] = entry.shown }
        entry.describeStatus(strings: strings, hasPlaceholder: placeholder != nil)
      }
      sections[index] = entry.shown
    }
    if let indices { indices.forEach(attach) } else { sections.indices.forEach(attach) }
    entries = next
    if let placeholder, entries.values.contains(where: { $0.shown.hasExtraRow(.loaderStatus) }) {
      sections.remove(at: placeholder)
      replaced = nil
    }
  }

  /// Starts each idle loader whose section needs a page.
  ///
  /// - Parameter needsPage: Is given a section's index and its description.
  func loadIfNeeded(
    at time: Double, needsPage: (Int, SectionDescription) -> Bool, schedule: (@escaping () -> Void) -> Void
  ) {
    var due: [Entry] = []
    for entry in entries.values {
      guard needsPage(entry.index, entry.shown) else {
        entry.attempts = nil
        continue
      }
      var attempts = entry.attempts ?? LoadAttempts()
      guard entry.loader.isIdle else { continue }
      if attempts.begin(at: time, sections: { [entry.described] }) { due.append(entry) }
      entry.attempts = attempts
    }
    for entry in due.sorted(by: { $0.index < $1.index }) {
      schedule { [weak self, weak entry] in
        guard let entry, let task = entry.loader.start() else { return }
        entry.task = task
        self?.stateDidChange(of: entry)
      }
    }
    timer.set(to: entries.values.compactMap { $0.attempts?.dueTime }.min(), now: time) { [weak self] in
      self?.onChange()
    }
  }

  private func makeEntry(for section: SectionDescription, setting: LoaderSetting) -> Entry {
    let entry = Entry(section, setting: setting)
    entry.loader.onChange = { [weak self, weak entry] startsAfresh in
      if startsAfresh { entry?.attempts = nil } else { entry?.failureRow = nil }
      entry.map { self?.stateDidChange(of: $0) }
    }
    return entry
  }

  private func stateDidChange(of entry: Entry) {
    (entry.isOutdated, hasChanged) = (true, true)
    onChange()
  }
}

extension SectionLoaders.Entry {
  /// A loader that has stopped starts afresh if its last item has gone, since the items are then most likely others.
  fileprivate func take(_ section: SectionDescription, setting next: LoaderSetting) {
    var startsAfresh = next.id != setting.id
    if !startsAfresh, described.items.count > 0, loader.hasStopped {
      let (last, items) = (described.items.id(at: described.items.count - 1), section.items)
      startsAfresh =
        items.count == 0 || (items.id(at: items.count - 1) != last && items.index(of: last) == nil)
    }
    (described, setting, isOutdated) = (section, next, true)
    attempts?.haveItemsChanged = true
    guard startsAfresh else { return }
    failureRow = nil
    loader.reset()
  }

  fileprivate func describeStatus(strings: ListStrings, hasPlaceholder: Bool) {
    var row = setting.status?(loader)
    if case .failed = loader.state {
      if setting.status == nil { row = ListRow(StockText(description: strings.retry)) }
      let own = row?.onSelect
      row?.onSelect = { [weak loader] in
        own?()
        loader?.retry()
      }
      failureRow = row
    } else if let failureRow, row == nil, !described.hasSkeleton {
      // With no row in its place, a list at its end would jump under the finger that has just tried again.
      row = ListRow(StockText(description: strings.loading))
      row?.height = failureRow.height
    } else if setting.status == nil, described.items.count == 0, !loader.isFinished,
      !described.handlers.extras.statesSkeleton, hasPlaceholder || described.hasExtraRow(.empty)
    {
      row = ListRow(StockText(description: strings.loading))
    }
    shown = row.map { row in described.changing { $0.setExtraRows([row], as: .loaderStatus) } } ?? described
    isOutdated = false
  }
}
