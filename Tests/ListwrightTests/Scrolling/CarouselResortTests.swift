import ListwrightTesting
import Testing

/// Whether a carousel's cards have been sorted another way depends on those cards alone.
@MainActor
struct CarouselResortTests {
  let list = HeadlessList.sample()

  @Test(arguments: [false, true])
  func aRankingKeepsItsIndexWhateverAnotherSectionDoes(addsRow: Bool) {
    var (cards, rows) = (Array(0..<40), Array(100..<103))
    func show() {
      list.show(animated: false) {
        ListSection("s", items: cards).layout(.carousel(width: 30, height: .fixed(100), spacing: 0))
        ListSection("t", items: rows)
      }
      list.settle()
    }
    show()
    list.scrollCarousel(to: 10, in: "s", at: .start)
    list.settle()
    cards.swapAt(12, 13)
    cards.swapAt(17, 18)
    cards.insert(cards.removeLast(), at: 0)
    if addsRow { rows.append(103) }
    show()
    #expect(list.frame(of: 9, in: "s")?.x == 0)
  }
}
