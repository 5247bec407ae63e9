// Finding what a request has named.
extension SectionStack {
  /// The destination with its item or section looked up, or nil with a diagnostic if there is none.
  func located(_ destination: ScrollRequest.Destination, reportingTo log: DiagnosticLog) -> ScrollRequest
    .Destination?
  {
    switch destination {
    case .index(let index, let section):
      return place(atIndex: index, inSection: section, reportingTo: log).map { .element($0.key) }
    case .key(let key):
      if let place = place(of: key) { return .element(place.key) }
      log.report(
        .missingItem(
          key, among: sections.map(\.description),
          cause: "There is no such item to scroll to, so the list stays put."))
    case .sectionID(let id):
      if let index = sectionIndex(of: id) { return .section(index) }
      log.report(
        ListDiagnostic(
          section: id, cause: "There is no such section to scroll to, so the list stays put.",
          fix: "Show the section first."))
    case .offset(let offset) where offset.isNaN:
      log.report(
        ListDiagnostic(
          cause: "The offset to scroll to is not a number, so the list stays put.", fix: "Give a number."))
    default: return destination
    }
    return nil
  }

  /// What stands for a section in a request: its header, or else its start.
  func subject(ofSection index: Int) -> AnchorSubject {
    let header = sections[index].description.supplements.firstIndex { $0.kind == .header }
      .map { ElementKey(supplement: $0, of: ItemOrSection(section: index)) }
    return header.flatMap(element(at:)).map { .element($0.key) } ?? .section(index)
  }

  /// The item that a request names by its index. It reads no id.
  private func place(atIndex index: Int, inSection id: AnyHashable, reportingTo log: DiagnosticLog)
    -> ItemPlace?
  {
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
