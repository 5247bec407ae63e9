/// Finds out which things have entered a range and which have left it, so that the two alternate for each key.
///
/// The engine and `CollectionViewPresenter` use it for the appearance of items and sections, and for the
/// working range.
package struct PresenceTracker<Key: Hashable, Value> {
  private var present: [(key: Key, value: Value)] = []

  package init() {}

  package var isEmpty: Bool { present.isEmpty }

  /// Takes what is in the range now, in list order, and returns the difference in that order.
  ///
  /// A key that is repeated counts once. The value of something that has left is the last one given for it.
  package mutating func update(to now: [(key: Key, value: Value)]) -> (entered: [Value], exited: [Value]) {
    var newKeys = Set<Key>()
    let next = now.filter { newKeys.insert($0.key).inserted }
    let exited = present.compactMap { newKeys.remove($0.key) == nil ? $0.value : nil }
    present = next
    return (next.compactMap { newKeys.contains($0.key) ? $0.value : nil }, exited)
  }
}
