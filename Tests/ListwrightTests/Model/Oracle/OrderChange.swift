/// What an update did to the order of the items that survive it. It is worked out naively, with no diff.
struct OrderChange {
  /// A diff calls the fewest items moved that it can, and often has several ways to do so.
  enum Fate { case keptOrder, eitherWay, moved }

  let old: [Int]
  let new: [Int]
  private var itemFates: [Int: Fate] = [:]
  private var fatesInSections: [Int: Fate] = [:]
  private let sectionFates: [Int: Fate]
  private let oldIndices: [Int: Int]
  private let newIndices: [Int: Int]

  init(from before: [AnchorScene.Section], to after: [AnchorScene.Section]) {
    let survivors = Set(before.flatMap(\.items)).intersection(after.flatMap(\.items))
    old = before.flatMap(\.items).filter(survivors.contains)
    new = after.flatMap(\.items).filter(survivors.contains)
    oldIndices = Dictionary(uniqueKeysWithValues: zip(old, 0...))
    newIndices = Dictionary(uniqueKeysWithValues: zip(new, 0...))
    sectionFates = Self.fates(from: before.map(\.id), to: after.map(\.id))
    // The order can be judged over the whole list, or section by section. A fate is certain if both agree.
    let overall = Self.fates(from: old, to: new)
    for section in before {
      let within = Self.fates(from: section.items, to: after.first { $0.id == section.id }?.items ?? [])
      for item in section.items where survivors.contains(item) {
        fatesInSections[item] = within[item]
        let parts = [within[item] ?? .moved, sectionFates[section.id] ?? .moved]
        let bySection: Fate =
          parts.contains(.moved) ? .moved : parts.contains(.eitherWay) ? .eitherWay : .keptOrder
        itemFates[item] = bySection == overall[item] ? bySection : .eitherWay
      }
    }
  }

  /// It is nil for an element that has gone.
  func fate(of element: AnchorScene.Element) -> Fate? {
    switch element {
    case .item(let id): itemFates[id]
    case .header(let id): sectionFates[id]
    }
  }

  /// Whether a surviving item has the same survivor before it, or the same after it. An end counts as one.
  func keepsANeighbour(_ item: Int) -> Bool {
    guard let from = oldIndices[item], let to = newIndices[item] else { return false }
    return [-1, 1].contains { step in
      (old.indices.contains(from + step) ? old[from + step] : nil)
        == (new.indices.contains(to + step) ? new[to + step] : nil)
    }
  }

  /// Whether an item has kept its order by any measure. One that has left both neighbours has not.
  func isUndisturbed(_ item: Int) -> Bool { itemFates[item] == .keptOrder && keepsANeighbour(item) }

  func keptOrderInSection(_ item: Int) -> Bool { fatesInSections[item] ?? .moved != .moved }

  /// The index in `new` that stands in the place of an index in `old`: as far past the last id before it that kept its order,
  /// but not past the next such id. There are several only if it is in doubt which ids kept their order.
  static func places(replacing index: Int, from old: [Int], to new: [Int]) -> [Int] {
    let fates = fates(from: old, to: new)
    if fates[old[index]] == .keptOrder { return new.firstIndex(of: old[index]).map { [$0] } ?? [] }
    let previous = old[..<index].lastIndex { fates[$0] == .keptOrder }
    let next = old[index...].firstIndex { fates[$0] == .keptOrder }
    let first = previous.flatMap { new.firstIndex(of: old[$0]) }.map { $0 + 1 } ?? 0
    let last = next.flatMap { new.firstIndex(of: old[$0]) } ?? new.count
    let gap = (previous.map { $0 + 1 } ?? 0)..<(next ?? old.count)
    return old[gap].contains { fates[$0] == .eitherWay }
      ? Array(first...last) : [min(first + index - gap.lowerBound, last)]
  }

  /// An id has kept its order if it is in every longest run that is in the same order in both arrays.
  private static func fates(from old: [Int], to new: [Int]) -> [Int: Fate] {
    let positions = Dictionary(uniqueKeysWithValues: zip(new, 0...))
    let ids = old.filter { positions[$0] != nil }
    let targets = ids.compactMap { positions[$0] }
    let ending = longestRises(in: targets)
    let starting = Array(longestRises(in: targets.reversed().map { -$0 }).reversed())
    let longest = ending.max()
    let usable = ids.indices.filter { ending[$0] + starting[$0] - 1 == longest }
    var fates = Dictionary(uniqueKeysWithValues: ids.map { ($0, Fate.moved) })
    for rivals in Dictionary(grouping: usable, by: { ending[$0] }).values {
      for index in rivals { fates[ids[index]] = rivals.count == 1 ? .keptOrder : .eitherWay }
    }
    return fates
  }

  /// For each value, the length of the longest rising subsequence that ends with it.
  private static func longestRises(in values: [Int]) -> [Int] {
    var lowestEnds: [Int] = []
    return values.map { value in
      if value > lowestEnds.last ?? .min { lowestEnds.append(value) }
      let index = (lowestEnds.lastIndex { $0 < value } ?? -1) + 1
      lowestEnds[index] = value
      return index + 1
    }
  }
}
