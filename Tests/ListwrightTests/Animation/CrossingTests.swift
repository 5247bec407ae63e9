import SeededRandom
import Testing

@testable import ListwrightTesting

@MainActor
struct CrossingTests {
  let list = HeadlessList(width: 300, height: 300)

  private var crossing: Set<Int> {
    Set(
      list.host.scene.placements.filter(\.isCrossing).compactMap {
        ($0.view as? HeadlessView)?.content as? Int
      })
  }

  private func start(from old: [Int], to new: [Int], columns: Int = 1) {
    list.animation = ListAnimation(duration: 1, curve: .linear)
    for ids in [old, new] {
      list.settle()
      list.show { ListSection("s", items: ids).layout(.grid(columns: columns, height: .fixed(50))) }
    }
  }

  @Test func rowsThatOnlyMakeRoomNeedNoBackground() {
    start(from: [0, 1, 2, 3], to: [9, 0, 2, 3, 8])
    list.advance(by: 0.5)
    #expect(crossing == [])
  }

  @Test func exactlyTheRowsThatOverlapHaveABackground() {
    var overlaps = 0
    for seed in 0..<12 {
      var random = SeededRandom(seed: seed)
      start(from: Array(0..<40), to: (0..<40).shuffled(using: &random), columns: seed % 3 + 1)
      for _ in 0..<5 {
        list.advance(by: 0.21)
        let rows = list.drawnViews.filter(\.isVisible)
        let covered = rows.filter { row in
          list.drawnViews.contains {
            $0.cell !== row.cell && !$0.placement.isNearby
              && min($0.frame.maxX, row.frame.maxX) - max($0.frame.x, row.frame.x) > 1
              && min($0.frame.maxY, row.frame.maxY) - max($0.frame.y, row.frame.y) > 1
          }
        }
        overlaps += covered.count
        #expect(
          crossing.intersection(rows.compactMap { $0.content as? Int })
            == Set(covered.compactMap { $0.content as? Int }),
          "seed \(seed)")
      }
      #expect(crossing == [])
    }
    #expect(overlaps > 100)
  }
}
