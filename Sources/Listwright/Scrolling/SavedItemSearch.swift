/// Finds the items of a saved position in the description on screen. Ids are compared as text.
@MainActor
struct SavedItemSearch {
  /// Where a mark was found, and its saved distance.
  struct Match {
    var owner: ItemOrSection
    var distance: Double
    /// Whether this is the first mark's own item, and not something that stands in for it.
    var isExact: Bool
    /// Whether the saved index stands in only until a paged source has loaded the rows around it.
    var awaitsRows: Bool = false
  }

  private let stack: SectionStack
  private let sectionsByName: [String: Int]

  /// - Complexity: O(*s*) in the sections.
  init(in stack: SectionStack) {
    self.stack = stack
    sectionsByName = Dictionary(
      stack.sections.enumerated().lazy.map { (ListPosition.name(of: $1.description.id), $0) },
      uniquingKeysWith: { first, _ in first })
  }

  /// How many items a mark's section has, or nil if there is no such section.
  func itemCount(inSectionOf mark: ListPosition.Mark) -> Int? {
    sectionsByName[mark.section].map { stack.sections[$0].count }
  }

  /// The first of `marks` that is still there. If none is, it is the index of the first whose section has items.
  func find(_ marks: [ListPosition.Mark]) -> Match? {
    var fallback: Match?
    var searched: [Int: [String: Int]] = [:]
    for (rank, mark) in marks.enumerated() {
      guard let section = sectionsByName[mark.section] else { continue }
      func match(_ item: Int?, isThere: Bool = true) -> Match {
        Match(
          owner: ItemOrSection(section: section, item: item), distance: mark.distance,
          isExact: isThere && rank == 0)
      }
      guard let name = mark.item else { return match(nil) }
      let items = stack.sections[section].description.items
      guard items.count > 0 else { continue }
      let savedIndex = min(mark.index, items.count - 1)
      if ListPosition.name(of: items.id(at: savedIndex)) == name { return match(savedIndex) }
      if name == PagedPlaceholder.Identity(index: mark.index).description { return match(savedIndex) }
      let indices = searched[section] ?? indices(of: marks.compactMap(\.item), in: items, stoppingAt: name)
      searched[section] = indices
      if let item = indices[name] { return match(item) }
      fallback = fallback ?? match(savedIndex, isThere: false)
      if rank == 0 && lacksRows(around: savedIndex, inSection: section) {
        fallback?.awaitsRows = true
        break
      }
    }
    return fallback
  }

  /// Whether a paged section has yet to load some row within a page of `index`.
  private func lacksRows(around index: Int, inSection section: Int) -> Bool {
    let description = stack.sections[section].description
    guard let reach = description.paging?.store.shown.pageSize else { return false }
    let near = (index - reach..<index + reach + 1).clamped(to: 0..<description.items.count)
    return IndexRanges(description.items.loadedRanges).parts(within: near) != [near]
  }

  /// Reads a section once for all of `names`, and stops early at the one that is wanted most.
  private func indices(of names: [String], in items: any ItemStore, stoppingAt best: String) -> [String: Int]
  {
    let wanted = Set(names)
    var found: [String: Int] = [:]
    for index in items.loadedRanges.joined() {
      let name = ListPosition.name(of: items.id(at: index))
      if wanted.contains(name) && found[name] == nil { found[name] = index }
      if name == best { break }
    }
    return found
  }
}
