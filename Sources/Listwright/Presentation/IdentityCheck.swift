/// Looks for repeated ids in each description.
@MainActor
final class IdentityCheck {
  /// The most items that a debug build reads in one section at every update, unless the app has asked for the check.
  private static var shortSectionLimit: Int { 10_000 }
  /// The most repeated ids that are reported for one section.
  private static var repeatLimit: Int { 8 }
  private static var fallback: String { "All are shown, and are told apart by their order." }

  /// What the app has set, if it has.
  var choice: Bool?
  var isOn: Bool { choice ?? _isDebugAssertConfiguration() }

  /// How many items each long section had when it was last read, by its id.
  private var checkedCounts: [AnyHashable: Int] = [:]

  /// - Parameter replaced: The only sections that have changed, by their indices, or nil if any may have.
  /// - Complexity: O(*n*) in the items that are read.
  func run(on sections: [SectionDescription], replaced: [Int: SectionDescription]?, log: DiagnosticLog) {
    guard isOn else { return }
    if let replaced {
      for index in replaced.keys.sorted() { checkItems(of: sections[index], log: log) }
      return
    }
    var firsts: [AnyHashable: Int] = Dictionary(minimumCapacity: sections.count)
    for (index, section) in sections.enumerated() {
      if let first = firsts[section.id] {
        log.report(
          ListDiagnostic(
            section: section.id,
            cause: "The section id is repeated, at \(first) and \(index). \(Self.fallback)",
            fix: "Give each section its own id."))
      } else {
        firsts[section.id] = index
      }
      checkItems(of: section, log: log)
    }
    checkedCounts = checkedCounts.filter { firsts[$0.key] != nil }
  }

  private func checkItems(of section: SectionDescription, log: DiagnosticLog) {
    let count = section.items.count
    if choice == nil, count > Self.shortSectionLimit, !section.items.hasPlaceholders {
      // Reading a long section only when it has doubled keeps a live list as quick to update as in a release build.
      guard count / 2 >= checkedCounts[section.id, default: 0] else { return }
      checkedCounts[section.id] = count
    }
    for (first, second) in section.items.repeats(limit: Self.repeatLimit) {
      log.report(
        ListDiagnostic(
          section: section.id, item: section.items.id(at: first), index: first,
          cause: "The id is repeated, at \(first) and \(second). \(Self.fallback)",
          fix: "Give each item of a section its own id."))
    }
  }
}
