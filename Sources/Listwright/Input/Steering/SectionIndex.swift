/// The list's index: the titles of the sections that have one, and what scrubbing along them does.
@MainActor
final class SectionIndex: PassPart {
  private(set) var shown: IndexTitles = IndexTitles()
  private let stack: SectionStack
  private let scrolling: Scrolling
  /// The section of each title.
  private var sections: [Int] = []
  /// The offset at which a chosen title has left the list. An end may keep that title's section from the start.
  private var chosen: (isLanding: Bool, offset: Double?) = (false, nil)

  init(stack: SectionStack, scrolling: Scrolling) {
    self.stack = stack
    self.scrolling = scrolling
  }

  func choose(_ position: Int) {
    guard !sections.isEmpty else { return }
    shown.current = (0...sections.count - 1).clamping(position)
    chosen = (true, nil)
    scrolling.request(ScrollRequest(destination: .section(sections[shown.current]), keepsAlignment: true))
  }

  /// Whether the list will have an index after an update, if there is one.
  func hasTitles(after update: Reconciliation?) -> Bool {
    guard let update else { return !sections.isEmpty }
    return update.changedSections.contains { Self.hasTitle(update.new[$0]) }
      || (update.replacedSections != nil && sections.contains { Self.hasTitle(update.new[$0]) })
  }

  func remap(through update: Reconciliation) {
    if let replaced = update.replacedSections, sections.isEmpty,
      !replaced.contains(where: { Self.hasTitle(update.new[$0]) })
    {
      return
    }
    sections = update.new.indices.filter { Self.hasTitle(update.new[$0]) }
    shown.titles = sections.compactMap { update.new[$0].handlers.extras.indexTitle }
    shown.current = max(0, min(shown.current, sections.count - 1))
  }

  func didPlaceElements() {
    guard !sections.isEmpty else { return }
    if chosen.isLanding { chosen = (false, scrolling.offset) }
    guard chosen.offset != scrolling.offset else { return }
    chosen.offset = nil
    let first = stack.section(at: scrolling.offset + stack.projection.insets.start + Tolerance.visible)
    shown.current = max(0, sections.indices.partitionPoint { sections[$0] > first } - 1)
  }

  private static func hasTitle(_ section: SectionDescription) -> Bool {
    section.handlers.hasExtras && section.handlers.extras.indexTitle != nil
  }
}
