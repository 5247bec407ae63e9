/// The unit of time, which carries over between machines better than seconds do.
enum Baseline {
  static let count: Int = 100_000

  /// B: the seconds to put 100,000 `Int` ids in a Dictionary with reserved capacity and look each one up.
  static func measure() -> Double {
    measure(ids: Array(0..<count))
  }

  /// The same work with other ids.
  static func measure<ID: Hashable>(ids: [ID]) -> Double {
    let old: [Item<ID>] = ids.map { Item(id: $0) }
    let new: [Item<ID>] = ids.map { Item(id: $0) }
    return Stopwatch(budget: 0.08).best {
      var positions: [ID: Int] = Dictionary(minimumCapacity: old.count)
      for index in old.indices { positions[old[index].id] = index }
      return new.reduce(0) { $0 &+ (positions[$1.id] ?? 0) }
    }
  }
}
