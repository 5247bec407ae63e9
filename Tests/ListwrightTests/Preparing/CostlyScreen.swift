import SeededRandom

@testable import ListwrightTesting

/// A screen of cells that take time, with a count of its own of how late its frames are.
@MainActor
final class CostlyScreen {
  enum Kind: CaseIterable {
    case rows, underestimatedRows, overestimatedGrid, grid, groups, waterfall, shelves, sections
  }

  static let frame = 1.0 / 120

  let list = HeadlessList(width: 390, height: 800)
  var cost: (Int) -> Double
  /// The items that have been measured, in order.
  private(set) var measured: [Int] = []
  private(set) var late = 0.0
  private(set) var spent = 0.0
  private var spentInFrame = 0.0

  init(_ kind: Kind, cost: @escaping (Int) -> Double = { _ in 0.003 }) {
    self.cost = cost
    list.frameRate = 120
    list.measure(Int.self) { [unowned self] item, _ in
      measured.append(item)
      spend(self.cost(item))
      return Self.height(of: item, in: kind)
    }
    list.show { Self.content(kind) }
  }

  static func height(of item: Int, in kind: Kind) -> Double {
    switch kind {
    case .rows, .underestimatedRows, .waterfall, .sections: Double(100 + item * 73 % 201)
    case .grid, .overestimatedGrid, .groups: Double(110 + item * 7 % 20)
    case .shelves: 180
    }
  }

  @ListBuilder static func content(_ kind: Kind) -> ListContent {
    let all = ListSection("s", items: 0..<20_000)
    switch kind {
    case .rows: all
    case .underestimatedRows: all.layout(.list(height: .estimated(20)))
    case .grid: all.layout(.grid(columns: 4, spacing: 2))
    case .overestimatedGrid: all.layout(.grid(columns: 4, height: .estimated(600)))
    case .waterfall: all.layout(.waterfall(columns: 3, spacing: 8))
    case .groups:
      all.layout(
        .compositional {
          LayoutGroup.horizontal(width: .fractionalWidth(1), height: .estimated(60)) {
            LayoutItem(width: .fractionalWidth(0.25), height: .estimated(60))
          }
        })
    case .shelves:
      for shelf in 0..<500 {
        ListSection(shelf, items: shelf * 100..<shelf * 100 + 100)
          .header(Title("Shelf"), height: .fixed(30)).layout(.carousel(width: .absolute(110), spacing: 8))
      }
    case .sections:
      for section in 0..<500 {
        ListSection(section, items: section * 6..<section * 6 + 6)
          .header(Title("Part"), height: .fixed(30), pinned: true).layout(.grid(columns: 3))
      }
    }
  }

  var shownCount: Int { list.drawnViews.count(where: \.isVisible) }

  func spend(_ seconds: Double) {
    list.spend(seconds)
    (spent, spentInFrame) = (spent + seconds, spentInFrame + seconds)
  }

  func drawFrame() {
    list.advance(by: Self.frame)
    late += max(0, spentInFrame - Self.frame)
    spentInFrame = 0
  }

  /// Lets the list rest, and then counts afresh.
  func rest() {
    for _ in 0..<90 { drawFrame() }
    (late, spent, measured) = (0, 0, [])
  }

  func scroll(speed: Double, seconds: Double, eachFrame: () -> Void = {}) {
    for _ in 0..<Int(seconds * 120) {
      list.scroll(by: speed * Self.frame)
      drawFrame()
      eachFrame()
    }
  }
}
