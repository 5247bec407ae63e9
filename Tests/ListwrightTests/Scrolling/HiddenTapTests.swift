import ListwrightTesting
import Testing

/// A tap goes to the row that was pressed, even if that is no longer in view at the release.
@MainActor
struct HiddenTapTests {
  let list = HeadlessList.sample()

  @Test(arguments: [true, false])
  func aTapOnACardThatHasLeftTheViewHasTheCardBeingReadChosenAfresh(movesToStart: Bool) {
    var cards = Array(0..<30)
    func show() {
      list.show(animated: false) {
        ListSection("s", items: cards).layout(.carousel(width: 100, height: .fixed(100), spacing: 0))
          .onSelect { _ in }
      }
      list.settle()
    }
    func x(_ id: Int) -> Double? { list.frame(of: id, in: "s")?.x }
    show()
    list.scrollCarousel(to: 10, in: "s", at: .start)
    list.settle()
    list.press(at: point(150, 50))
    cards.remove(at: 11)
    cards.insert(11, at: movesToStart ? 0 : cards.count)
    cards.removeAll { $0 == 10 }
    show()
    // Card 12 has taken over, and the first card in view is now another.
    #expect(x(9) == 100 && x(8) == 0 && x(12) == 200)
    list.release(at: point(150, 50))
    list.settle()
    cards = cards.flatMap { $0 == 12 ? [100, 12] : [$0] }
    show()
    #expect(x(8) == 0 && x(12) == 300)
  }

  @Test func aTappedRowThatTheReturnToTheEdgeUncoversIsTheAnchor() {
    list.show(messages(0..<30))
    list.settle()
    list.press(at: point(100, 75))
    list.show(messages(0..<31))
    list.settle()
    list.safeAreaInsets = ListInsets(top: 100)
    list.settle()
    #expect(list.y("m1") == 50)
    list.release(at: point(100, 75))
    list.settle()
    #expect(list.y("m1") == 150)
    list.followsEdge = false
    list.show(messages(0..<1) + [Message("new")] + messages(1..<31))
    list.settle()
    #expect(list.y("m1") == 150)
  }
}
