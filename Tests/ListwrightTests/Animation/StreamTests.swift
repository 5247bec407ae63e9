import ListwrightTesting
import Testing

@MainActor
struct StreamTests {
  let list = HeadlessList.sample()

  init() {
    list.measure(Int.self) { number, _ in Double(30 + abs(number) * 13 % 40) }
  }

  /// The number of pairs of neighbouring rows of which one is drawn over the other.
  var overlapCount: Int {
    let frames = list.drawnViews.filter { $0.isVisible && $0.placement.opacity > 0 }.map(\.frame).sorted {
      $0.y < $1.y
    }
    return zip(frames, frames.dropFirst()).count { $0.maxY > $1.y + 0.01 }
  }

  @Test(arguments: [(1, 1), (1, 16), (6, 1), (20, 1), (30, 2), (40, 15)])
  func aLogAtItsEndNeedsFewCellsAndNeverDrawsOneRowOverAnother(framesApart: Int, rows: Int) {
    list.gravity = .end
    var overlaps = 0
    for frame in 0..<300 {
      if frame % framesApart == 0 {
        list.show { ListSection("s", items: 0..<100 + rows * frame / framesApart) }
      }
      list.advance(by: 1.0 / 60)
      // At more than a screenful in each frame, the first few are animated before the list sees the pace.
      if rows < 16 || frame > 5 { overlaps += overlapCount }
    }
    #expect(overlaps == 0 && list.counts.cellsMade < (rows > 2 ? 120 : 35))
  }

  @Test func aLogThatGrowsAtItsStartStopsAnimatingUntilItSlowsDown() {
    var overlaps = 0
    for frame in 0..<120 {
      if frame % 3 == 0 { list.show { ListSection("s", items: -frame / 3..<100) } }
      list.advance(by: 1.0 / 60)
      if frame > 15 { overlaps += overlapCount }
    }
    #expect(overlaps == 0 && list.counts.cellsMade < 35)
    list.advance(by: 0.5)
    list.show { ListSection("s", items: -40..<100) }
    #expect(list.frame(of: -39, in: "s")?.y == 0, "The next update is animated again.")
  }

  @Test(arguments: [0.0, 40])
  func cardsOfNoWidthAreBounded(height: Double) {
    list.measureSize(Int.self) { _, _ in ListSize(width: 0, height: height) }
    list.show { ListSection("s", items: 0..<3_000).layout(.carousel(width: .estimated(50), spacing: 0)) }
    #expect(list.counts.cellsMade < 1_000 && list.diagnostics.contains { $0.cause.contains("no width") })
  }

  @Test(arguments: [false, true])
  func theSameArraysShownDuringADragAreNotRead(toOtherSection: Bool) {
    var reads = 0
    let (first, second) = (Array(0..<4), Array(10..<20_000))
    func id(_ number: Int) -> Int {
      reads += 1
      return number
    }
    func show() {
      list.show {
        ListSection("s", items: toOtherSection ? first : second, id: id).onMove { _ in }
        ListSection("t", items: second, id: id).onMove { _ in }
      }
    }
    list.checksIdentity = false
    show()
    list.beginDrag(toOtherSection ? 1 : 11, in: "s")
    list.drag(to: point(100, 400))
    list.settle()
    let before = list.snapshot
    reads = 0
    show()
    #expect(list.snapshot == before && reads < 200)
    #expect(before.contains(toOtherSection ? "t 1 " : "s 11 "))
  }
}
