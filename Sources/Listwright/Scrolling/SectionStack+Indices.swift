extension SectionStack {
  /// The item that a request names by its index, or nil with a diagnostic if there is none. It reads no id.
  func place(atIndex index: Int, inSection id: AnyHashable, reportingTo log: DiagnosticLog) -> ItemPlace? {
    let section = sectionIndex(of: id)
    if let section, (0..<sections[section].count).contains(index) {
      return ItemPlace(section: section, item: index)
    }
    let reason = section.map { "The section has \(sections[$0].count) items" } ?? "There is no such section"
    log.report(
      ListDiagnostic(
        section: id, cause: "\(reason), so the list cannot scroll to index \(index) and stays put.",
        fix: "Show the section first, and give an index from 0 to one less than its count."))
    return nil
  }
}
