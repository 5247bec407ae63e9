import ListwrightTesting
import Testing

@MainActor
struct ArrivalTests {
  /// The first of these rows has a cell beside the viewport, and the second is too far away to have one.
  @Test(arguments: [11, 50])
  func aSelectedRowFromAnotherSectionSlidesIntoView(number: Int) {
    let list = HeadlessList.sample()
    list.animation = ListAnimation(duration: 1, curve: .linear)
    let (rows, moved) = (messages(2..<60), Message("m\(number)"))
    list.show {
      ListSection("a", items: messages(0..<2))
      ListSection("b", items: rows)
    }
    list.selectionMode = .multiple
    list.selection = [ItemKey(moved.id, in: "b")]
    list.settle()
    #expect((list.cell(for: moved.id, in: "b") != nil) == (number == 11))
    list.show {
      ListSection("a", items: messages(0..<2) + [moved])
      ListSection("b", items: rows.filter { $0 != moved })
    }
    list.advance(by: 0.5)
    #expect(list.opacity(of: moved.id, in: "a") == 1)
    #expect(list.frame(of: moved.id, in: "a")?.y == 300)
  }
}
