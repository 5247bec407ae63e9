/// What the benchmarks compare and show.
struct Item<ID: Hashable>: Identifiable, Equatable {
  let id: ID
  var value: Int = 0
}
