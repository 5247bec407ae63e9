/// A multiset of integers that knows its largest.
struct IntegerMultiset {
  /// The distinct values, ascending. There are few, because the values are lengths, which often repeat.
  private var entries: [(value: Int, count: Int)] = []

  var maximum: Int? { entries.last?.value }

  /// Takes one of `old` out, if it is given, and puts one of `new` in.
  mutating func replace(_ old: Int?, with new: Int?) {
    guard old != new else { return }
    if let old { add(-1, of: old) }
    if let new { add(1, of: new) }
  }

  private mutating func add(_ count: Int, of value: Int) {
    let index: Int = entries.indices.partitionPoint { entries[$0].value >= value }
    if index == entries.count || entries[index].value != value { entries.insert((value, 0), at: index) }
    entries[index].count += count
    if entries[index].count <= 0 { entries.remove(at: index) }
  }
}
