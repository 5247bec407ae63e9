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
      log.report(.missingScrollTarget(key, among: sections.map(\.description)))
    case .sectionID(let id):
      if let index = sectionIndex(of: id) { return .section(index) }
      log.report(.missingScrollTarget(section: id))
    case .offset(let offset) where offset.isNaN:
      log.report(.unusableScrollOffset)
    default: return destination
    }
    return nil
  }

  /// What stands for a section in a request: its header, or else its start.
  func subject(ofSection index: Int) -> AnchorSubject {
    headerKey(ofSection: index).flatMap(element(at:)).map { .element($0.key) } ?? .section(index)
  }

  /// The item that a request names by its index. It reads no id.
  private func place(atIndex index: Int, inSection id: AnyHashable, reportingTo log: DiagnosticLog)
    -> ItemPlace?
  {
    let section = sectionIndex(of: id)
    if let section, (0..<sections[section].count).contains(index) {
      return ItemPlace(section: section, item: index)
    }
    log.report(.missingScrollTarget(index: index, inSection: id, count: section.map { sections[$0].count }))
    return nil
  }
}
