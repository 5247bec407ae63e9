import ListwrightTesting

/// A list of the parts that are in stock, by price, and the edits that the benchmarks make to them.
@MainActor
final class LiveParts {
  enum Edit: String, CaseIterable {
    case changed, added, removed
  }

  let query: ListQuery<Part> = ListQuery()
  private(set) var parts: ListArray<Part>
  private let list: HeadlessList = HeadlessList(width: 375, height: 800, scale: 2)
  private var random: Lehmer = Lehmer()
  private var nextID: Int

  init(_ parts: [Part]) {
    (self.parts, nextID) = (ListArray(parts), parts.count)
    list.measure(Part.self) { _, _ in 30 }
    query.order = [.ascending(\.price)]
    query.filter = { $0.stock > 0 }
    show()
  }

  var isRight: Bool {
    Array(query.results(of: parts)) == parts.filter { $0.stock > 0 }.sorted { $0.price < $1.price }
  }

  /// Shows the results, and lays out the frame.
  @discardableResult
  func show() -> Double {
    list.show(animated: false) { ListSection("parts", items: query.results(of: parts)) }
    return list.offset
  }

  /// Makes one edit at a random place, and shows it. A changed part gets a new price, so it moves.
  @discardableResult
  func make(_ edit: Edit) -> Double {
    let index = Int.random(in: parts.indices, using: &random)
    switch edit {
    case .changed: parts[index].price = Double(random.next() % 10_000_000) / 100
    case .removed: parts.remove(at: index)
    case .added:
      parts.insert(Part(id: nextID, using: &random), at: index)
      nextID += 1
    }
    return show()
  }
}
