/// Checks a description against the limits.
@MainActor
enum DescriptionCheck {
  /// The most sections in one list.
  static var sectionLimit: Int { 200_000 }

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
}

extension SectionDescription {
  /// Reports the numbers that the section's modifiers found to be out of range.
  package func reportFaults(to log: DiagnosticLog) {
    for (cause, fix) in handlers.extras.faults {
      log.report(ListDiagnostic(section: role == .content ? id : nil, cause: cause, fix: fix))
    }
  }
}
