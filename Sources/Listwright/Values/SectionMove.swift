/// Where a drag puts a whole section.
///
/// ```swift
/// ListSection(group.id, items: group.people).header(group.name).onMoveSection { move in move.apply(to: &groups) }
/// ```
public struct SectionMove: Hashable {
  /// The id of the section that moves.
  public let section: AnyHashable
  /// The id of the movable section that it goes in front of, or nil if it goes after them all.
  public let successor: AnyHashable?
  /// The ids of the movable sections, as they were shown.
  private let shown: [AnyHashable]

  init(section: AnyHashable, successor: AnyHashable?, among shown: [AnyHashable]) {
    (self.section, self.successor, self.shown) = (section, successor, shown)
  }

  /// Makes the move in an array whose elements have the sections' ids.
  public func apply(to elements: inout [some Identifiable]) { apply(to: &elements, id: \.id) }

  /// Makes the move in the array that the sections come from, which the list may show filtered or reversed.
  ///
  /// `id` gives the id of an element's section. Nothing changes unless the section and its new neighbour are in the array.
  ///
  /// - Complexity: O(*n*).
  public func apply<Element>(to elements: inout [Element], id: (Element) -> some Hashable) {
    let indices = Dictionary(elements.indices.map { (AnyHashable(id(elements[$0])), $0) }) { first, _ in first
    }
    guard let source = indices[section],
      let neighbor = (successor ?? shown.last { $0 != section }).flatMap({ indices[$0] })
    else { return }
    let found = shown.compactMap { indices[$0] }
    let isReversed = zip(found, found.dropFirst()).allSatisfy(>)
    let gap = neighbor + ((successor == nil) == isReversed ? 0 : 1)
    elements.insert(elements.remove(at: source), at: gap - (source < gap ? 1 : 0))
  }
}
