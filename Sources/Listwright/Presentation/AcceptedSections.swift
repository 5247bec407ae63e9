/// A new description for a section that keeps its place.
struct SectionReplacement {
  /// The section's index among the sections of content. A list's own header, footer or placeholder ignores it.
  var contentIndex: Int
  var section: SectionDescription
}

/// The sections of the last description that was accepted, in the order in which they are shown.
@MainActor
struct AcceptedSections {
  private(set) var sections: [SectionDescription] = []
  /// The indices of the sections that have a paged source.
  private var pagedIndices: Set<Int> = []
  /// The number of items, in which each skeleton counts as one.
  private var itemCount: Int = 0
  /// Whether the description has a placeholder, which comes and goes with the items.
  private var hasPlaceholder: Bool = false

  init() {}

  /// Puts the list's header first and its footer last, and keeps the placeholder only if there is no item.
  init(_ described: [SectionDescription], after previous: AcceptedSections) {
    var (described, hasAccessories, hasSources) = (described, false, false)
    lazy var earlier: [AnyHashable: SectionDescription] = Dictionary(
      previous.pagedIndices.map { (previous.sections[$0].id, previous.sections[$0]) }
    ) { first, _ in first }
    for (index, section) in described.enumerated() {
      if section.paging != nil {
        (described[index], hasSources) = (section.waitingForSource(behind: earlier[section.id]), true)
      }
      itemCount += Self.count(of: described[index])
      hasAccessories = hasAccessories || section.role != .content
    }
    sections = described
    defer { if hasSources { pagedIndices = Set(sections.indices.filter { sections[$0].paging != nil }) } }
    guard hasAccessories else { return }
    func last(_ role: SectionDescription.Role) -> [SectionDescription] {
      described.last { $0.role == role }.map { [$0] } ?? []
    }
    let placeholder = last(.placeholder)
    hasPlaceholder = !placeholder.isEmpty
    sections =
      last(.listHeader) + described.filter { $0.role == .content } + (itemCount == 0 ? placeholder : [])
      + last(.listFooter)
  }

  /// Replaces some sections, and those whose paged sources have changed, and returns the old ones by their index
  /// among all the sections.
  ///
  /// It returns nil and changes nothing if an id would change, the placeholder would come or go, or the items
  /// would be too many.
  ///
  /// - Complexity: O(*k*) in the replacements and the paged sections.
  mutating func replace(_ replacements: [SectionReplacement]) -> [Int: SectionDescription]? {
    // Of several headers, footers or placeholders, the last is used.
    var byIndex = Dictionary(replacements.compactMap { new in index(of: new).map { ($0, new.section) } }) {
      $1
    }
    for index in pagedIndices.union(byIndex.lazy.filter { $0.value.paging != nil }.map(\.key)) {
      let described = byIndex[index]?.waitingForSource(behind: sections[index])
      let latest = (described ?? sections[index]).withLatestPages
      if latest !== sections[index] { byIndex[index] = latest }
    }
    var newCount = itemCount
    for (index, section) in byIndex {
      guard sections[index].id == section.id, section.items.count <= itemLimit else {
        return nil
      }
      newCount += Self.count(of: section) - Self.count(of: sections[index])
    }
    guard newCount <= itemLimit, !hasPlaceholder || (newCount == 0) == (itemCount == 0)
    else { return nil }
    itemCount = newCount
    var replaced: [Int: SectionDescription] = [:]
    for (index, section) in byIndex {
      replaced[index] = sections[index]
      sections[index] = section
      if section.paging == nil { pagedIndices.remove(index) } else { pagedIndices.insert(index) }
    }
    return replaced
  }

  private static func count(of section: SectionDescription) -> Int {
    section.items.count == 0 && section.hasSkeleton ? 1 : section.items.count
  }

  /// Where a replacement goes. It is nil for a placeholder that is not shown.
  private func index(of replacement: SectionReplacement) -> Int? {
    switch replacement.section.role {
    case .content: replacement.contentIndex + (sections.first?.role == .listHeader ? 1 : 0)
    case .listHeader: 0
    case .listFooter: sections.count - 1
    case .placeholder: sections.suffix(2).firstIndex { $0.role == .placeholder }
    }
  }
}
