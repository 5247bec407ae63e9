/// Some items of one or more sections, in list order. It is a snapshot, and reads no item until it is asked.
@MainActor
package struct ItemBatch {
  private var parts: [(store: any ItemStore, ranges: [Range<Int>])] = []

  package init() {}

  /// Creates a batch of one item, or of none if that is not loaded.
  package init(_ store: any ItemStore, at index: Int) {
    append([index..<index + 1], of: store)
  }

  package var count: Int { parts.reduce(0) { $0 + $1.ranges.reduce(0) { $0 + $1.count } } }

  /// Adds the loaded items at some positions.
  package mutating func append(_ ranges: [Range<Int>], of store: any ItemStore) {
    parts.append((store, store.loadedParts(of: ranges)))
  }

  /// The items that are of the given type.
  ///
  /// - Complexity: O(*k*) in the items of the batch.
  package func items<Item>(_ type: Item.Type) -> [Item] {
    parts.count == 1
      ? parts[0].store.items(in: parts[0].ranges, as: type)
      : parts.flatMap { $0.store.items(in: $0.ranges, as: type) }
  }
}
