import ListwrightTesting

/// A headless list of self-sizing rows, 375 by 800.
@MainActor
struct Feed {
  let list: HeadlessList = HeadlessList(width: 375, height: 800, scale: 2)

  static let layouts: [(name: String, layout: SectionLayout)] = [
    ("list", .list),
    ("grid", .grid(columns: 3, spacing: 8)),
    (
      "compositional",
      .compositional(spacing: 8) {
        LayoutGroup.horizontal(height: .estimated(60)) {
          LayoutItem(width: .fractionalWidth(0.6), height: .estimated(60))
          LayoutItem(width: .fractionalWidth(0.4), height: .estimated(60))
        }
      }
    ),
  ]

  init() {
    list.measure(Item<Int>.self) { item, _ in Double(30 + abs(item.id &* 37 &+ item.value) % 61) }
  }

  /// Shows `items`, with the middle one at the top.
  init(_ items: [Item<Int>], layout: SectionLayout = .list) {
    self.init()
    show(items, layout: layout)
    scrollToMiddle(of: items)
  }

  static func items(_ ids: Range<Int>) -> [Item<Int>] {
    ids.map { Item(id: $0) }
  }

  /// Shows `items`, and runs the first frame.
  @discardableResult
  func show(_ items: [Item<Int>], layout: SectionLayout = .list) -> Double {
    list.show { ListSection("feed", items: items).layout(layout) }
    return list.offset
  }

  func scrollToMiddle(of items: [Item<Int>]) {
    list.scroll(to: items[items.count / 2].id, in: "feed", at: .start)
    list.settle()
  }

  func measureEveryRow() {
    list.scroll(toEdge: .start)
    while !list.isAtEnd { list.scroll(by: 1_000) }
  }
}
