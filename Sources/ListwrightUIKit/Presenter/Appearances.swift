#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright

/// Turns what is on screen into calls of the app's appearance handlers, which alternate for each id.
@MainActor
struct Appearances {
  private var items: PresenceTracker<ItemKey, PresentedItem> = PresenceTracker()
  private var sections: PresenceTracker<AnyHashable, SectionHandlers> = PresenceTracker()

  /// Takes what is on screen now, and returns the handlers to call: for the items that left, the sections that left,
  /// the sections that came and the items that came, in that order.
  ///
  /// - Parameter supplemented: The sections of which a header, a footer or another supplementary view is on screen.
  mutating func events(showing displayed: [PresentedItem], supplementsOf supplemented: [PresentedSection])
    -> [() -> Void]
  {
    let watchedItems = displayed.filter { $0.handlers.watchesItems }.sorted {
      ($0.index, $0.section.index) < ($1.index, $1.section.index)
    }
    let watchedSections = (displayed.map(\.section) + supplemented)
      .filter { $0.description.handlers.watchesSection }.sorted { $0.index < $1.index }
    let itemChanges = items.update(to: watchedItems.map { ($0.key, $0) })
    let sectionChanges = sections.update(
      to: watchedSections.map { ($0.description.id, $0.description.handlers) })

    var events: [() -> Void] = []
    for item in itemChanges.exited {
      events += item.calls([item.handlers.visibility.exit, item.handlers.workingRange.exit])
    }
    events += sectionChanges.exited.compactMap { $0.onSectionDisappear }
    events += sectionChanges.entered.compactMap { $0.onSectionAppear }
    for item in itemChanges.entered {
      events += item.calls([item.handlers.workingRange.enter, item.handlers.visibility.enter])
    }
    return events
  }
}

extension PresentedItem {
  fileprivate var handlers: SectionHandlers { section.description.handlers }

  fileprivate func calls(_ handlers: [((Any) -> Void?)?]) -> [() -> Void] {
    handlers.compactMap { $0 }.map { handler in { _ = handler(value) } }
  }
}

extension SectionHandlers {
  fileprivate var watchesItems: Bool { !visibility.isEmpty || !workingRange.isEmpty || watchesSection }
}
#endif
