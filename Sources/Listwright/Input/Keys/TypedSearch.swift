import Foundation

/// Gathers the keys that are typed in quick succession, and finds the item whose name starts with them.
@MainActor
final class TypedSearch {
  private let stack: SectionStack
  private let clock: ListClock
  private var typed: String = ""
  private var lastKeyTime: Double = -.infinity
  private var folder: TextFolder = TextFolder()

  /// The seconds without a key after which the next one starts another name.
  private static var pause: Double { 1 }
  /// How many names are read at a time, so that a near match does not read them all.
  private static var batchSize: Int { 512 }

  init(stack: SectionStack, clock: ListClock) {
    self.stack = stack
    self.clock = clock
  }

  /// Whether a key would go on with a name. A space belongs to the name only then.
  var isUnderWay: Bool { clock.now - lastKeyTime < Self.pause }

  /// Whether any section names its items.
  var isAvailable: Bool { stack.sections.contains { $0.description.handlers.interactions.typedNames != nil } }

  /// Has the next key start another name.
  func reset() { lastKeyTime = -.infinity }

  /// Adds a key, and returns the first item from the focus on that matches. The search wraps at the list's end.
  func find(adding text: String, from focus: ItemPlace?) -> ItemPlace? {
    typed = (isUnderWay ? typed : "") + text
    lastKeyTime = clock.now
    // One letter, however often it is typed, steps through the names that start with it, unless a name has the repeat.
    if typed.count > 1, let place = search(typed, from: focus, skipsFirst: false) { return place }
    return typed.allSatisfy({ $0 == typed.first }) ? search(text, from: focus, skipsFirst: true) : nil
  }

  private func search(_ text: String, from focus: ItemPlace?, skipsFirst: Bool) -> ItemPlace? {
    let (prefix, count) = (folder.folded(text), stack.sections.count)
    guard !prefix.isEmpty, count > 0 else { return nil }
    let (home, split) = (focus?.section ?? 0, focus.map { $0.item + (skipsFirst ? 1 : 0) } ?? 0)
    for step in 0...count {
      let index = (home + step) % count
      let section = stack.sections[index].description
      let range = (step == 0 ? split : 0)..<(step == count ? split : section.items.count)
      if let item = firstItem(startingWith: prefix, in: range, of: section) {
        return ItemPlace(section: index, item: item)
      }
    }
    return nil
  }

  private func firstItem(
    startingWith prefix: [Unicode.Scalar], in range: Range<Int>, of section: SectionDescription
  ) -> Int? {
    guard let names = section.handlers.interactions.typedNames else { return nil }
    for loaded in section.items.loadedParts(of: [range]) {
      for start in stride(from: loaded.lowerBound, to: loaded.upperBound, by: Self.batchSize) {
        var batch = ItemBatch()
        batch.append([start..<min(start + Self.batchSize, loaded.upperBound)], of: section.items)
        if let found = names(batch).firstIndex(where: { folder.name($0, startsWith: prefix) }) {
          return start + found
        }
      }
    }
    return nil
  }
}
