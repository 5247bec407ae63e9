/// Checks a description against the limits, and for repeated ids.
@MainActor
enum DescriptionCheck {
  /// The most sections in one list.
  static var sectionLimit: Int { 200_000 }
  /// The most repeated ids that are reported for one section.
  private static var repeatLimit: Int { 8 }
  private static var fallback: String { "All are shown, and are told apart by their order." }

  /// Why a description cannot be shown, if it cannot.
  static func refusal(of expansion: ControllerStore.Expansion) -> ListDiagnostic? {
    let kept: String = "so it is refused and the list keeps what it shows."
    if let id = expansion.tooDeep {
      return ListDiagnostic(
        section: id, cause: "The description nests controllers more than \(LayoutLimit.depth) deep, \(kept)",
        fix: "Check that no controller describes itself.")
    }
    guard expansion.sections.count <= sectionLimit else {
      return ListDiagnostic(
        cause: "The description has more than \(sectionLimit) sections, \(kept)",
        fix: "Join sections, or load them in pages.")
    }
    var room: Int = itemLimit
    for section in expansion.sections {
      guard section.items.count <= room else {
        return ListDiagnostic(
          section: section.id, cause: "The description has more than \(itemLimit) items, \(kept)",
          fix: "Load the items in pages.")
      }
      room -= section.items.count
    }
    return nil
  }

  /// - Complexity: O(*n*) in all the items.
  static func reportRepeats(in sections: [SectionDescription], to log: DiagnosticLog) {

    var firsts: [AnyHashable: Int] = Dictionary(minimumCapacity: sections.count)
    for (index, section) in sections.enumerated() {
      if let first = firsts[section.id] {
        log.report(
          ListDiagnostic(
            section: section.id, cause: "The section id is repeated, at \(first) and \(index). \(fallback)",
            fix: "Give each section its own id."))
      } else {
        firsts[section.id] = index
      }
      reportRepeatedItems(in: section, to: log)
    }
  }

  /// - Complexity: O(*n*) in the section's items.
  static func reportRepeatedItems(in section: SectionDescription, to log: DiagnosticLog) {
    for (first, second) in section.items.repeats(limit: repeatLimit) {
      log.report(
        ListDiagnostic(
          section: section.id, item: section.items.id(at: first), index: first,
          cause: "The id is repeated, at \(first) and \(second). \(fallback)",
          fix: "Give each item of a section its own id."))
    }
  }
}

extension SectionDescription {
  /// Reports the numbers that the section's modifiers found to be out of range.
  package func reportFaults(to log: DiagnosticLog) {
    for (cause, fix) in handlers.extras.faults {
      log.report(ListDiagnostic(section: role == .content ? id : nil, cause: cause, fix: fix))
    }
  }
}
