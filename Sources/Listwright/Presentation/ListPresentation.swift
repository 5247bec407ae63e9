/// What a list has been asked to show. Apps use it through ``ListPresenting``.
@MainActor
public final class ListPresentation {
  /// A description that is ready to show.
  package struct Update {
    /// The sections. They are nil if the description was refused, which leaves only the completions to call.
    package var sections: [SectionDescription]?
    /// If only some sections differ from those of the last update, and keep their ids and places, the old
    /// descriptions of those by index.
    var replacedSections: [Int: SectionDescription]?
    package var isAnimated: Bool
    package var completions: [() -> Void] = []

    /// One update that does what this and then `next` would.
    fileprivate func followed(by next: Update) -> Update {
      var both = next.sections == nil ? self : next
      if sections != nil && next.sections != nil { both.replacedSections = nil }
      (both.isAnimated, both.completions) = (isAnimated && next.isAnimated, completions + next.completions)
      return both
    }
  }

  /// Called when `take()` has something new, diagnostics wait, or a loader or the refresh has changed its state. It must not
  /// take the update at once.
  package var onChange: () -> Void = {}
  /// Scrolls to a row of the latest description, and focuses its first field.
  package var onBeginEditing: (ItemKey) -> Void = { _ in }
  /// Has the list's focused field take the text that an input method is still composing, where the platform keeps that
  /// apart from the field's value.
  package var commitComposition: () -> Void = {}
  /// Carries out a scroll request, once the latest description shows.
  package var onScrollCall: (ScrollCall) -> Void = { _ in }
  /// The app's handler for actions that could not be run.
  var onActionFailure: ((ListActionFailure) -> Void)?
  package let log: DiagnosticLog = DiagnosticLog()
  package let cellServices: CellServices = CellServices()
  package let loaders: EdgeLoaders = EdgeLoaders()
  let sectionLoaders: SectionLoaders = SectionLoaders()
  package let refresher: Refresher = Refresher()
  package private(set) var registry: CellRegistry = CellRegistry()
  package var animation: ListAnimation = ListAnimation()
  let identityCheck: IdentityCheck = IdentityCheck()
  package var flowDefaults: FlowMetrics = FlowMetrics() {
    didSet { if flowDefaults != oldValue { settingDidChange() } }
  }
  /// The words that the app has set, if it has set any.
  package var ownStrings: ListStrings? {
    didSet {
      onStringsChange(strings)
      settingDidChange()
    }
  }
  /// Tells the form that the list shows.
  package var onStringsChange: (ListStrings) -> Void = { _ in }
  package var sectionSpacing: Double = 0 {
    didSet { if !sectionSpacing.isSameSetting(as: oldValue) { settingDidChange() } }
  }

  /// It grows with each description that is worked out.
  private(set) var resolveCount: Int = 0

  private let resolver: DescriptionResolver
  private var waiting: Update?
  /// An update that has been worked out before it is taken, to answer a question of the app's.
  private var previewed: Update?
  private var isResolving: Bool = false
  /// Whether a paged source has a newer snapshot than the one on screen.
  private var hasNewPages: Bool = false

  package init() {
    resolver = DescriptionResolver(log: log)
    resolver.onNeedsUpdate = { [weak self] in self?.requestUpdate(animated: false, completion: nil) }
    resolver.controllers.onUpdateRequest = { [weak self] in self?.requestUpdate(animated: $0, completion: $1)
    }
    resolver.observer.onChange = { [weak self] in self?.descriptionDidChange() }
    loaders.onChange = { [weak self] in self?.onChange() }
    (refresher.onChange, sectionLoaders.onChange) = (loaders.onChange, loaders.onChange)
    cellServices.findCell = { [weak self] in self?.registry.cellType(for: ListRow(content: $0, cellType: nil))
    }
  }

  /// The spacing between sections, or zero with a diagnostic if it is not a length.
  package var checkedSectionSpacing: Double {
    if (0...LayoutLimit.length).contains(sectionSpacing) { return sectionSpacing }
    log.report(
      ListDiagnostic(
        cause: "sectionSpacing is \(sectionSpacing), so 0 is used.", fix: "Give a number from 0 to 1,000,000."
      ))
    return 0
  }

  package var readers: ObservableReaders { cellServices.readers }
  package var strings: ListStrings { ownStrings ?? ListStrings() }

  package var hasUpdate: Bool { previewed != nil || needsResolving }
  /// Whether there is something to show that neither `take()` nor `preview()` has seen.
  package var needsResolving: Bool {
    waiting != nil || hasNewPages || resolver.observer.hasChanged || sectionLoaders.hasChanged
  }

  package func register(_ cell: (some ListCell).Type) {
    guard !registry.isLatest(cell) else { return }
    registry.register(cell)
    settingDidChange()
  }

  func show(_ content: ListContent, animated: Bool, completion: (() -> Void)?) {
    resolver.replaceSource(entries: content.entries, observed: nil)
    requestUpdate(animated: animated, completion: completion)
  }

  func append(_ content: ListContent, animated: Bool, completion: (() -> Void)?) {
    resolver.append(content.entries)
    requestUpdate(animated: animated, completion: completion)
  }

  func observe(_ build: @escaping () -> ListContent, animated: Bool) {
    resolver.replaceSource(entries: [], observed: (build, animated))
    requestUpdate(animated: animated, completion: nil)
  }

  /// Tells the app why an action has not run. Without a handler, a cause that the user cannot see is a diagnostic.
  package func report(_ failure: ListActionFailure) {
    if let onActionFailure { return onActionFailure(failure) }
    switch failure {
    case .itemsGone, .actionChanged, .selectionLimit: return
    case .itemsLost, .tooManyItems, .loadFailed, .unreadableDrop:
      log.report(
        ListDiagnostic(
          cause: "An action has not run. \(failure.errorDescription ?? "")",
          fix: "Set onActionFailure, and tell the user."))
      onChange()
    }
  }

  /// Shows the latest pages of every paged source. That is animated only if it joins an update that is.
  func pagesDidChange() {
    hasNewPages = true
    descriptionDidChange()
  }

  /// Takes the waiting description, with its controllers expanded and its accessories in their places.
  ///
  /// - Complexity: O(*s*) in the sections, unless controllers have only updated their own. It is also O(*n*) in the
  ///   items of the sections that were described, while `checksIdentity` is on.
  package func take() -> Update? {
    guard let next = resolve() else { return previewed.take() }
    return previewed.take()?.followed(by: next) ?? next
  }

  /// The sections that the next `take()` would give, or nil if it would give none.
  package func preview() -> [SectionDescription]? {
    guard !isResolving, hasUpdate else { return nil }
    previewed = take()
    onChange()
    return previewed?.sections
  }

  private func resolve() -> Update? {
    guard needsResolving else { return nil }
    isResolving = true
    defer { isResolving = false }
    var update = waiting.take() ?? Update(isAnimated: !hasNewPages && resolver.animatesObservedChanges)
    hasNewPages = false
    log.beginDescription()
    resolveCount += 1
    guard var resolved = resolver.resolve() else {
      sectionLoaders.postponeChanges()
      return update
    }
    sectionLoaders.attach(to: &resolved.sections, replaced: &resolved.replaced, strings: strings)
    identityCheck.run(on: resolved.sections, replaced: resolved.replaced, log: log)
    if let ownStrings {
      for section in resolved.sections where section.handlers.hasExtras {
        section.handlers.extras.receiveStrings?(ownStrings)
      }
    }
    (update.sections, update.replacedSections) = (resolved.sections, resolved.replaced)
    return update
  }

  /// Of the requests before one pass, any that is not animated decides.
  private func requestUpdate(animated: Bool, completion: (() -> Void)?) {
    var update = waiting.take() ?? Update(isAnimated: true)
    update.isAnimated = update.isAnimated && animated
    if let completion { update.completions.append(completion) }
    waiting = update
    descriptionDidChange()
  }

  private func descriptionDidChange() {
    loaders.descriptionDidChange()
    sectionLoaders.descriptionDidChange()
    onChange()
  }

  private func settingDidChange() {
    resolver.settingDidChange()
    if resolver.hasAccepted && waiting == nil { requestUpdate(animated: false, completion: nil) }
  }
}
