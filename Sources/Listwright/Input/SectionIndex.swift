/// The list's index: the titles of the sections that have one, and what scrubbing along them does.
@MainActor
final class SectionIndex: SectionIndexing {
  private(set) var titles: [String] = []
  private(set) var current: Int = 0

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

  func choose(_ index: Int) {
    guard !titles.isEmpty else { return }
    current = (0...titles.count - 1).clamping(index)
    chosen = (true, nil)
    scrolling.request(ScrollRequest(destination: .section(sections[current]), keepsAlignment: true))
  }

  func scrub(to fraction: Double) {
    guard !fraction.isNaN else { return }
    let index = Int((0...1).clamping(fraction) * Double(titles.count))
    if min(index, titles.count - 1) != current || chosen.offset == nil { choose(index) }
  }

  func labels(fitting count: Int) -> [String] {
    guard titles.count > count else { return titles }
    let shown = max(1, (count + 1) / 2)
    let picked = (0..<shown).map { titles[$0 * (titles.count - 1) / max(1, shown - 1)] }
    return Array(picked.map { [$0] }.joined(separator: ["•"]))
  }

  /// Whether the list will have an index once it has followed an update, if there is one.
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
    titles = sections.compactMap { update.new[$0].handlers.extras.indexTitle }
    current = max(0, min(current, titles.count - 1))
  }

  /// Follows the offset that a pass has arrived at.
  func didLayOut() {
    guard !sections.isEmpty else { return }
    if chosen.isLanding { chosen = (false, scrolling.offset) }
    guard chosen.offset != scrolling.offset else { return }
    chosen.offset = nil
    let first = stack.section(at: scrolling.offset + stack.projection.insets.start + Tolerance.visible)
    current = max(0, sections.indices.partitionPoint { sections[$0] > first } - 1)
  }

  private static func hasTitle(_ section: SectionDescription) -> Bool {
    section.handlers.hasExtras && section.handlers.extras.indexTitle != nil
  }
}
