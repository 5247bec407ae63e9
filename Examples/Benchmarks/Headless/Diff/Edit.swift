/// A way to change the items `0..<count`.
enum Edit: String, CaseIterable {
  case changeOne = "one item changed"
  case prepend = "50 prepended"
  case append = "50 appended"
  case rotate = "first item moved to the end"
  case blocks = "blocks: 10% removed, 10% inserted, 2% shuffled"
  case scattered = "scattered: 10% removed, 10% inserted, 1% swaps"
  case shuffle = "full shuffle"

  /// The most time that the diff of 100,000 items with `Int` ids may take, in B.
  var target: Double {
    switch self {
    case .changeOne, .prepend, .append: 0.05
    case .rotate: 0.25
    case .blocks: 1
    case .scattered: 2
    case .shuffle: 4
    }
  }

  /// The items after the edit. Inserted ones have ids from `count` up to twice that.
  func apply(count: Int) -> [Item<Int>] {
    var random = Lehmer()
    var items: [Item<Int>] = (0..<count).map { Item(id: $0) }
    let fresh: [Item<Int>] = (count..<count + count / 10).map { Item(id: $0) }
    switch self {
    case .changeOne: items[count / 2].value = 1
    case .prepend: items.insert(contentsOf: fresh.prefix(50), at: 0)
    case .append: items += fresh.prefix(50)
    case .rotate: items.append(items.removeFirst())
    case .blocks:
      // Near both ends, so that trimming what is common saves little.
      items[count * 96 / 100..<count * 98 / 100].shuffle(using: &random)
      items.insert(contentsOf: fresh, at: count / 2)
      items.removeSubrange(count / 50..<count / 50 + count / 10)
    case .scattered:
      let removed = Set<Int>(items.indices.shuffled(using: &random).prefix(fresh.count))
      let inserted = Set<Int>(items.indices.shuffled(using: &random).prefix(fresh.count))
      var kept: ArraySlice<Item<Int>> = items.filter { !removed.contains($0.id) }[...]
      var added: ArraySlice<Item<Int>> = fresh[...]
      items = (0..<count).map { inserted.contains($0) ? added.removeFirst() : kept.removeFirst() }
      for _ in 0..<count / 100 {
        items.swapAt(Int.random(in: 0..<count, using: &random), Int.random(in: 0..<count, using: &random))
      }
    case .shuffle: items.shuffle(using: &random)
    }
    return items
  }
}
