import ListwrightTesting
import Testing

@MainActor
final class ZoomTests {
  let list = HeadlessList(width: 600, height: 600)
  var counts = [6]

  init() {
    show()
    list.scroll(by: 1_000)
  }

  func show() {
    list.show {
      ListSection("s", items: 0..<1_000).layout(.grid(columns: counts.last ?? 0, height: .aspectRatio(1)))
        .onZoom(columns: 2...10) { [unowned self] in
          counts.append($0)
          show()
        }
    }
  }

  @Test(arguments: [(2.0, 3), (0.6, 10), (50, 2)])
  func theItemUnderTheFingersStaysThere(scale: Double, columns: Int) {
    list.pinch(at: point(250, 325), scale: scale)
    list.settle()
    let size = 600 / Double(columns)
    #expect(counts == [6, columns] && list.frame(of: 80, in: "s")?.y == 325 - size / 4)
    #expect(list.frame(of: 80, in: "s")?.height == size)
  }

  @Test func betweenTwoCountsTheItemsFollowTheFingersAndThenGlideBack() throws {
    var held: ListRect?
    list.pinch(at: point(250, 350), scale: 1.0625) { held = list.frame(of: 80, in: "s") }
    #expect(held == rect(196.875, 296.875, 106.25, 106.25) && list.frame(of: 80, in: "s") == held)
    list.settle()
    #expect(counts == [6] && list.frame(of: 80, in: "s") == rect(200, 300, 100, 100))
  }

  @Test func notchesOfAWheelGoThereAndBackExactly() {
    for steps in [1, 1, 1, -3] {
      list.engine.input.step(GestureStart(.pinch, at: point(250, 325), by: .wheel), by: steps)
      if steps < 0 || counts.count > 2 { list.settle() }
    }
    #expect(counts == [6, 5, 4, 3, 6] && list.offset == 1_000)
  }

  @Test func aListThatDoesNotZoomLeavesThePinchAlone() {
    list.show { ListSection("s", items: 0..<100).onZoom(columns: 1...3) { _ in } }
    #expect(!list.pinch(at: point(250, 325), scale: 2))
  }
}
