/// Where a drag puts an item.
///
/// ```swift
/// ListSection("inbox", items: mailbox.mails).onMove { move in move.apply(to: &mailbox.mails) }
/// ```
public struct ItemMove: Hashable {
  /// The item, and the section that it comes from.
  public let item: ItemKey
  /// The id of the section that it goes to.
  public let destination: AnyHashable
  /// The id of the item that it goes in front of, or nil for the section's end.
  public let successor: AnyHashable?

  /// Gives the ids of all the items that move, in order, if there are several.
  let carriedIDs: (() -> [AnyHashable])?
  /// Gives the id that the item's own section gives a value, or nil for a value that is not of its items' type.
  let idInSource: (Any) -> AnyHashable?
  /// The same for the section that the item goes to.
  let idInDestination: (Any) -> AnyHashable?

  /// Every item that moves, in list order. It is `item` alone, unless `onMove(carriesSelection:)` says otherwise.
  ///
  /// - Complexity: O(*k*) in those items.
  public var items: [ItemKey] { carriedIDs?().map { ItemKey($0, in: item.section) } ?? [item] }

  /// Makes a move within one section, in that section's array. It does nothing if the item is not there.
  ///
  /// An element is found by the id that the section gives it. If the array is of another type than the section's
  /// items, such as the models that those were made from, it is found by its own `id`.
  ///
  /// - Complexity: O(*n*).
  public func apply<Item: Identifiable>(to items: inout [Item]) {
    insert(take(from: &items) { $0.id }, into: &items) { $0.id }
  }

  /// Makes a move between two sections, in their arrays. It does nothing if the item is not in `source`.
  ///
  /// - Complexity: O(*n*).
  public func apply<Item: Identifiable>(from source: inout [Item], to destination: inout [Item]) {
    insert(take(from: &source) { $0.id }, into: &destination) { $0.id }
  }

  /// Makes a move within one section whose items are their own ids, or are identified by its `id:` closure.
  ///
  /// - Complexity: O(*n*).
  public func apply<Item>(to items: inout [Item]) {
    insert(take(from: &items) { _ in nil }, into: &items) { _ in nil }
  }

  /// Makes a move between two sections whose items are their own ids, or are identified by `id:` closures.
  ///
  /// - Complexity: O(*n*).
  public func apply<Item>(from source: inout [Item], to destination: inout [Item]) {
    insert(take(from: &source) { _ in nil }, into: &destination) { _ in nil }
  }

  /// Whether both move the same items to the same place.
  public static func == (left: ItemMove, right: ItemMove) -> Bool {
    left.item == right.item && left.destination == right.destination && left.successor == right.successor
      && left.carriedIDs?() == right.carriedIDs?()
  }

  /// Hashes the item and its new place.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(item)
    hasher.combine(destination)
    hasher.combine(successor)
  }

  private func take<Item>(from items: inout [Item], ownID: (Item) -> AnyHashable?) -> [Item] {
    guard let ids = carriedIDs.map({ Set($0()) }) else {
      return items.firstIndex { (idInSource($0) ?? ownID($0)) == item.id }.map { [items.remove(at: $0)] }
        ?? []
    }
    var (taken, left): ([Item], [Item]) = ([], [])
    for element in items {
      if (idInSource(element) ?? ownID(element)).map(ids.contains) == true {
        taken.append(element)
      } else {
        left.append(element)
      }
    }
    items = left
    return taken
  }

  private func insert<Item>(_ moved: [Item], into items: inout [Item], ownID: (Item) -> AnyHashable?) {
    guard !moved.isEmpty else { return }
    let index = successor.flatMap { id in items.firstIndex { (idInDestination($0) ?? ownID($0)) == id } }
    items.insert(contentsOf: moved, at: index ?? items.count)
  }
}
