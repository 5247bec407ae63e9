/// Turns what the app has asked to show into sections, and remembers the last of that to be within the limits.
@MainActor
final class DescriptionResolver {
  /// The sections to show.
  struct Resolved {
    var sections: [SectionDescription]
    /// If only some sections have been described again, and the rest are as they were, the old descriptions of
    /// those by index.
    var replaced: [Int: SectionDescription]?
  }

  /// What one call to `show` or `observe` has asked for, with whatever has been appended since.
  private struct Source {
    var number: Int = 0
    var observed: (build: () -> ListContent, isAnimated: Bool)?
    var entries: [ListContent.Entry] = []
  }

  let controllers: ControllerStore = ControllerStore()
  let observer: DescriptionObserver = DescriptionObserver()
  /// Called when a refusal has kept something else from being shown, so that another update is needed.
  var onNeedsUpdate: () -> Void = {}

  private let log: DiagnosticLog
  private var source: Source = Source()
  private var sourceCount: Int = 0
  /// The last source that was within the limits, with the entries that it gave.
  private var accepted: (source: Source, entries: [ListContent.Entry])?
  private var sections: AcceptedSections = AcceptedSections()
  /// What has happened since the last update, apart from controllers that have updated themselves.
  private var isNew: (source: Bool, entries: Bool, setting: Bool) = (false, false, false)

  init(log: DiagnosticLog) {
    self.log = log
  }

  var hasAccepted: Bool { accepted != nil }
  /// Whether a change to an observed value is animated.
  var animatesObservedChanges: Bool { source.observed?.isAnimated ?? true }

  func replaceSource(entries: [ListContent.Entry], observed: (build: () -> ListContent, isAnimated: Bool)?) {
    sourceCount += 1
    source = Source(number: sourceCount, observed: observed, entries: entries)
    observer.stop()
    isNew.source = true
  }

  func append(_ entries: [ListContent.Entry]) {
    source.entries += entries
    isNew.entries = true
  }

  func settingDidChange() {
    isNew.setting = true
  }

  /// Runs the app's closure and its controllers as far as is needed. It returns nil if the result is refused.
  func resolve() -> Resolved? {
    // The app's code runs below, and may show something else.
    let (taken, wasNew) = (source, isNew)
    isNew = (false, false, false)
    let isObserved = taken.observed != nil
    func watching<Result>(asksAll: Bool, _ body: () -> Result) -> Result {
      isObserved ? observer.watchControllers(asksAll: asksAll, body) : body()
    }

    var entries = taken.entries
    var asking: ControllerStore.Asking = wasNew.source ? .thoseWithNewModels : .none
    let isSelfUpdate = wasNew == (false, false, false) && !observer.hasChanged && accepted != nil
    if isSelfUpdate, let accepted {
      entries = accepted.entries
    } else if let build = taken.observed?.build {
      asking = observer.areControllersCurrent ? .thoseWithNewModels : .all
      entries = observer.watchClosure(build).entries + taken.entries
    }

    let acceptedSource = isSelfUpdate ? accepted?.source ?? taken : taken

    // If only some sections are described again and all keep their places, the others are not visited.
    var changed: [(index: Int, entry: ListContent.Entry)]? = isSelfUpdate ? [] : nil
    if asking == .thoseWithNewModels, !wasNew.setting, let old = accepted?.entries {
      changed = ListContent.Entry.changed(from: old, to: entries)
    }
    if let changed, let replacements = watching(asksAll: false, { controllers.replacements(for: changed) }),
      let replaced = sections.replace(replacements)
    {
      controllers.accept(nil)
      accepted = (acceptedSource, entries)
      return Resolved(sections: sections.sections, replaced: replaced)
    }

    let expansion = watching(asksAll: asking == .all) { controllers.expand(entries, asking: asking) }
    if let refusal = DescriptionCheck.refusal(of: expansion) {
      log.report(refusal)
      refuse(taken, isSelfUpdate: isSelfUpdate, owesSetting: wasNew.setting)
      return nil
    }
    sections = AcceptedSections(expansion.sections, after: sections)
    controllers.accept(expansion)
    accepted = (acceptedSource, entries)
    return Resolved(sections: sections.sections)
  }

  /// Goes back to the last accepted description.
  private func refuse(_ refused: Source, isSelfUpdate: Bool, owesSetting: Bool) {
    let isAcceptedSource =
      refused.number == accepted?.source.number && refused.entries.count == accepted?.source.entries.count
    controllers.refuse(keepsRequests: !isAcceptedSource && !isSelfUpdate)
    isNew.setting = isNew.setting || owesSetting
    guard !isAcceptedSource, !isSelfUpdate, !isNew.source, !isNew.entries else { return }
    if refused.observed != nil && refused.number != accepted?.source.number {
      // A new observed description stays, since its next change may bring it within the limits.
      source.entries = []
      return
    }
    source = accepted?.source ?? Source()
    // An observed description is run again, since it was no longer being watched.
    isNew.entries = source.observed != nil
    if accepted != nil && (isNew.entries || owesSetting || controllers.hasStaleControllers) {
      onNeedsUpdate()
    }
  }
}
