import ListwrightTesting
import Testing

@MainActor
final class SteeringTests {
  let list = HeadlessList.sample()
  var landings: [Bool] = []
  var note: (Bool) -> Void { { [unowned self] in landings.append($0) } }

  func showSections() {
    list.show(animated: false) {
      ListHeader(Title("all"), height: .fixed(30), pinned: true)
      for (id, range) in [("A", 0..<40), ("B", 40..<80), ("C", 0..<0), ("D", 80..<120)] {
        ListSection(id, items: messages(range)).header(Title(id), height: .fixed(40), pinned: true)
          .indexTitle(id)
      }
      ListSection("E", items: messages(120..<122)).indexTitle("E")
    }
  }

  @Test(arguments: ["B", "C"], [false, true])
  func aSectionsHeaderGoesUnderTheListsOwn(section: String, isAnimated: Bool) {
    showSections()
    list.settle()
    list.scroll(toSection: section, at: .start, animated: isAnimated, completion: note)
    list.settle()
    #expect(list.frame(showing: Title(section))?.y == 30 && landings == [true])
    #expect(section == "C" || list.y("m40", in: "B") == 70)
  }

  @Test func aSectionWithNoHeaderKeepsItsPlaceThroughALateInset() {
    list.show {
      ListSection("a", items: messages(0..<40))
      ListSection("empty", items: messages(0..<0))
      ListSection("s", items: messages(40..<80)).layout(.list(insets: ListInsets(top: 8)))
    }
    list.scroll(toSection: "empty")
    #expect(list.y("m40") == 8)
    list.safeAreaInsets.top = 40
    #expect(list.y("m40") == 48)
  }

  @Test func aMarginIsKeptFromTheAlignedEdgeThroughLateInsets() {
    list.show(messages(0..<100))
    list.scroll(to: ItemKey("m50", in: "s"), at: .start, margin: 12)
    #expect(list.y("m50") == 12)
    list.scroll(toIndex: 70, in: "s", at: .end, margin: 12)
    #expect(list.y("m70") == 438)
    list.safeAreaInsets.bottom = 100
    #expect(list.y("m70") == 338)
    list.scroll(to: "m20", in: "s", at: .center, margin: 10)
    #expect(list.y("m20") == 185)
    list.scroll(to: "m90", in: "s", at: .start, margin: .nan)
    #expect(list.y("m90") == 0 && list.diagnostics.count == 1)
  }

  @Test func anOffsetIsReachedOrTheNearestEnd() {
    list.show(messages(0..<100))
    list.scroll(toOffset: 1_234, completion: note)
    #expect(list.offset == 1_234)
    list.scroll(toOffset: .infinity, completion: note)
    #expect(list.isAtEnd)
    list.scroll(toOffset: .nan, completion: note)
    #expect(list.isAtEnd && landings == [true, true, false] && list.diagnostics.count == 1)
  }

  @Test(arguments: 0..<5)
  func aRequestThatDoesNotLandSaysSoOnce(way: Int) {
    list.show(messages(0..<100))
    list.settle()
    list.scroll(to: way == 0 ? "none" : "m80", in: "s", animated: true, completion: note)
    list.advance(by: 0.05)
    if way == 1 { list.scroll(by: 5) }
    if way == 2 { list.scroll(toEdge: .start) }
    if way == 3 { list.show(messages(0..<70)) }
    if way == 4 { list.press(.down) }
    list.settle()
    #expect(landings == [false])
  }

  @Test func withAnchoringOffAnUpdateKeepsTheOffset() {
    list.anchorsToItems = false
    list.show(messages(50..<100))
    list.scroll(by: 300)
    list.show(messages(0..<100))
    list.settle()
    #expect(list.offset == 300 && list.visibleIDs.first == "m6")
  }

  @Test func aNamedItemHoldsEvenAtTheStartUntilTheListIsScrolled() {
    list.show(messages(0..<100))
    list.hold("m5", in: "s")
    list.show(messages(200..<202) + messages(0..<100), animated: false)
    #expect(list.y("m5") == 250)
    list.scroll(by: 5)
    list.show(
      messages(200..<202) + messages(0..<3) + messages(300..<301) + messages(3..<100), animated: false)
    #expect(list.y("m5") == 295)
    list.hold("none", in: "s")
    #expect(list.diagnostics.count == 1)
  }

  @Test func aNamedPointKeepsItsFractionOfTheItem() {
    list.show(messages(0..<100))
    list.hold(at: point(10, 260))
    for height in [100.0, 500, 50] {
      list.show(messages(0..<100, height: height), animated: false)
      #expect(list.y("m5") == 260 - height / 5)
    }
  }

  @Test func theIndexScrubsToSectionsAndKeysStepThroughIt() {
    showSections()
    #expect(list.indexTitles == ["A", "B", "C", "D", "E"])
    list.scrubIndex(to: "D")
    #expect(list.frame(showing: Title("D"))?.y == 30)
    for _ in 0..<2 { list.press(.pageUp, modifiers: .control) }
    #expect(list.y("m40", in: "B") == 70)
    // The last section is too short to reach the start, and is the current one all the same.
    list.scrubIndex(to: "E")
    #expect(list.isAtEnd && list.engine.input.indexTitles.current == 4)
    list.scroll(by: -1e9)
    #expect(list.engine.input.indexTitles.current == 0)
    #expect(list.engine.input.indexTitles.labels(fitting: 4) == ["A", "•", "E"])
  }
}
