import ListwrightTesting
import SeededRandom
import Testing

@MainActor
struct RubberBandTests {
  private static let layouts: [SectionLayout] = [
    .list(spacing: 7, insets: ListInsets(top: 9, leading: 30, bottom: 9, trailing: 30)),
    .grid(columns: 4, spacing: 9),
    .waterfall(columns: 3, spacing: 6),
  ]

  @Test(arguments: 0..<24)
  func aBandSelectsExactlyTheDrawnFramesThatItTouches(seed: Int) {
    var random = SeededRandom(seed: seed)
    let items = (0..<60).map { Message("m\($0)", height: Double(Int.random(in: 30...90, using: &random))) }
    let inbox = Inbox(items) { section, _ in section.layout(Self.layouts[seed % 3]) }
    let list = inbox.list
    list.layoutDirection = seed & 4 == 0 ? .leftToRight : .rightToLeft
    list.axis = seed & 8 == 0 ? .vertical : .horizontal
    list.scroll(by: 130)
    func coordinate(_ range: ClosedRange<Int>) -> Double {
      Double(Int.random(in: range, using: &random)) + 0.5
    }
    let (start, end) = (
      point(coordinate(70...130), coordinate(70...150)), point(coordinate(240...300), coordinate(280...400))
    )
    var band: ListRect?
    list.drag(from: seed & 1 == 0 ? start : end, to: seed & 1 == 0 ? end : start) { band = list.rubberBand }
    let touched = list.visibleIDs.filter {
      list.frame(of: $0, in: "s").map {
        $0.maxX > start.x && $0.x < end.x && $0.maxY > start.y && $0.y < end.y
      } == true
    }
    #expect(band == rect(start.x, start.y, end.x - start.x, end.y - start.y) && list.rubberBand == nil)
    #expect(touched.count > 1 && inbox.selected == touched.joined())
  }

  @Test(arguments: 0..<8)
  func aBandThatWandersSelectsWhatArithmeticSays(seed: Int) {
    var random = SeededRandom(seed: seed)
    let inbox = Inbox(messages(0..<3_000)) { section, _ in
      section.layout(.grid(columns: 5, height: .fixed(50)))
    }
    let list = inbox.list
    list.scroll(by: 10_000)
    #expect(list.begin(GestureStart(.drag(point(120, 105)), at: point(190, 225), by: .pointer)))
    var pointer = point(310, 330)
    for _ in 0..<30 {
      if Bool.random(using: &random) {
        list.scroll(by: Double(Int.random(in: -30...30, using: &random)) * 50)
      } else {
        pointer = point(
          Double(Int.random(in: 0..<370, using: &random)) + 0.5,
          Double(Int.random(in: 100..<400, using: &random)) + 0.5)
        list.drag(to: pointer)
      }
      let (row, column) = (Int((list.offset + pointer.y) / 50), Int(pointer.x / 75))
      let expected = (min(row, 204)...max(row, 204)).flatMap { line in
        (min(column, 2)...max(column, 2)).map { line * 5 + $0 }
      }
      #expect(Array(list.selectedRanges(in: "s").joined()) == expected)
    }
  }

  @Test(arguments: [1, 3])
  func aBandAtTheEdgeScrollsAndKeepsRowsThatHaveLostTheirCells(columns: Int) throws {
    let inbox = Inbox(messages(0..<3_000)) { section, _ in
      section.layout(columns == 1 ? .list : .grid(columns: 3))
    }
    let list = inbox.list
    list.drag(from: point(10, 125), to: point(100, 499)) {
      for _ in 0..<120 { list.advance(by: 1 / 60) }
      list.scroll(by: 20_000)
    }
    let last = try #require(list.item(at: point(100, 499)).flatMap { Int("\($0.id)".dropFirst()) })
    #expect(last > 400 && list.cell(for: "m6", in: "s") == nil)
    #expect(
      list.selectedItems(Message.self).map(\.id)
        == stride(from: 2 * columns, through: last, by: columns).map { "m\($0)" })
  }

  @Test func controlAddsToTheSelectionAndEscapePutsItBack() {
    let inbox = Inbox()
    inbox.select("a")
    inbox.list.drag(from: point(100, 400), to: point(120, 230), modifiers: .control)
    #expect(inbox.selected == "aef")
    inbox.list.drag(from: point(100, 75), to: point(120, 125)) {
      #expect(inbox.selected == "bc")
      inbox.list.press(.escape)
    }
    #expect(inbox.selected == "aef")
  }

  @Test func escapePutsBackAnItemThatHasGoneToAnotherSectionMeanwhile() {
    let list = HeadlessList(width: 300, height: 400)
    func show(first: Range<Int>, last: [Int]) {
      list.show(animated: false) {
        ListSection("first", items: first).layout(.list(height: 50))
        ListSection("last", items: last).layout(.list(height: 50))
      }
    }
    list.selectionMode = .multiple
    show(first: 0..<100, last: [])
    list.selection = [ItemKey(99, in: "first")]
    list.drag(from: point(100, 75), to: point(120, 125)) {
      show(first: 0..<99, last: [99])
      #expect(list.selectedItems(Int.self) == [1, 2])
      list.press(.escape)
    }
    #expect(list.selection == [ItemKey(99, in: "last")])
  }

  @Test func aBandKeepsItsCornerOnItsRowThroughAnUpdate() {
    let inbox = Inbox(messages(0..<100))
    inbox.list.scroll(by: 500)
    inbox.list.drag(from: point(100, 125), to: point(120, 225)) {
      inbox.items = messages(200..<230) + inbox.items
    }
    #expect(inbox.selected == "m12m13m14")
  }

  @Test func aShakyClickIsStillAClickAndASingleSelectionHasNoBand() {
    let inbox = Inbox { section, inbox in section.onSelect { inbox.note("select", $0) } }
    inbox.list.drag(from: point(100, 60), to: point(140, 90))
    inbox.list.selectionMode = .single
    inbox.list.drag(from: point(100, 400), to: point(140, 10)) { #expect(inbox.list.rubberBand == nil) }
    #expect(inbox.log == ["select b"] && inbox.selected == "b")
  }
}
