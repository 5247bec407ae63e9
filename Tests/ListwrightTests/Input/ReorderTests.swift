import ListwrightTesting
import Testing

@MainActor
final class ReorderTests {
  let list = HeadlessList.sample()
  var moves: [String] = []
  var onDrop: (ItemMove) -> Void = { _ in }

  func show(
    _ sections: [Message]..., layout: SectionLayout = .list,
    allowing: @escaping (ItemMove) -> Bool = { _ in true }
  ) {
    list.show {
      for (id, items) in zip(["s", "t", "u"], sections) {
        ListSection(id, items: items).layout(layout)
          .footer(sections.count > 1 ? Title(id) : nil, height: .fixed(20))
          .onMove(allowing: allowing) { [unowned self] move in
            moves.append("\(move.item) to \(move.destination) before \(move.successor?.description ?? "end")")
            onDrop(move)
          }
      }
    }
  }

  @Test func theOthersMakeRoomAndTheDropIsReportedByID() {
    show(messages("abc"))
    onDrop = { [unowned self] move in
      var items = messages("abc")
      move.apply(to: &items)
      show(items)
    }
    let cell = list.probe("a")
    #expect(list.beginDrag("a", in: "s"))
    list.drag(to: point(100, 85))
    list.settle()
    #expect(list.snapshot == "s b (0, 0, 375, 50)\ns a (0, 60, 375, 50) dragged\ns c (0, 100, 375, 50)")
    list.drop()
    #expect(moves == ["s/a to s before c"] && list.y("a") == 60)
    list.settle()
    #expect(list.y("a") == 50 && list.probe("a") === cell && list.offset == 0)
  }

  @Test func theAppsStateWinsWhenItChangesDuringTheDrag() {
    show(messages("abc"))
    list.beginDrag("a", in: "s")
    list.drag(to: point(100, 85))
    show(messages("ab"))
    #expect(list.visibleIDs == ["b", "a"])
    list.drop()
    list.settle()
    #expect(moves == ["s/a to s before end"] && list.visibleIDs == ["a", "b"])
  }

  @Test func aDragWhoseItemIsGoneIsCancelled() {
    show(messages("abc"))
    list.beginDrag("a", in: "s")
    list.drag(to: point(100, 85))
    show(messages("bc"))
    list.drop()
    list.settle()
    #expect(moves.isEmpty && list.snapshot == "s b (0, 0, 375, 50)\ns c (0, 50, 375, 50)")
  }

  @Test func aDragGoesOnWhenItsCellIsReplacedAndItsPlaceIsPushedOutOfView() {
    func show(_ above: [Message], cell: @escaping (Message) -> ListRow) {
      list.show { ListSection("s", items: above + messages("ab"), row: cell).onMove { _ in } }
    }
    show([]) { ListRow($0) }
    list.beginDrag("b", in: "s")
    show(messages(0..<8, height: 300)) { ListRow(Probe<Any>.self, $0) }
    list.settle()
    #expect(list.state(of: "b", in: "s")?.isDragged == true && list.y("b") == 50)
  }

  @Test func escapeCancels() {
    show(messages("abc"))
    list.beginDrag("c", in: "s")
    list.drag(to: point(100, 5))
    #expect(list.visibleIDs == ["c", "a", "b"] && list.press(.escape))
    list.drop()
    list.settle()
    #expect(moves.isEmpty && list.y("c") == 100)
  }

  @Test func anItemGoesToAnotherSectionEvenAnEmptyOne() {
    show(messages("ab"), messages("c"), [])
    let cell = list.probe("a")
    list.beginDrag("a", in: "s")
    list.drag(to: point(100, 125))
    #expect(list.probe("a", in: "t") === cell)
    list.drag(to: point(100, 300))
    list.drop()
    #expect(moves == ["s/a to u before end"])
  }

  @Test func aMoveIsAppliedBetweenTwoArraysAndLeavesThemAloneIfItsItemHasGone() {
    var (first, second) = (messages("ab"), messages("cd"))
    show(first, second)
    onDrop = { move in
      for _ in 0..<2 { move.apply(from: &first, to: &second) }
    }
    list.beginDrag("a", in: "s")
    list.drag(to: point(100, 160))
    list.drop()
    #expect(first == messages("b") && second == messages("cad"))
  }

  @Test func aCancelledDragToAnotherSectionChangesNoSelection() {
    var notices = 0
    show(messages("ab"), messages("cd"))
    list.selection = [ItemKey("a", in: "s")]
    list.onSelectionChange = { _ in notices += 1 }
    list.beginDrag("a", in: "s")
    list.drag(to: point(100, 160))
    list.press(.escape)
    #expect(list.selection == [ItemKey("a", in: "s")] && notices == 0)
  }

  @Test func aGridsItemTakesThePlaceUnderThePointer() {
    show(messages("abcdef"), layout: .grid(columns: 3, height: .fixed(100)))
    list.beginDrag("a", in: "s")
    list.drag(to: point(150, 150))
    #expect(list.visibleIDs == ["b", "c", "d", "e", "a", "f"])
    #expect(list.frame(of: "a", in: "s") == rect(87.5, 100, 125, 100))
  }

  @Test func aVetoKeepsAnItemDownOrOutOfAPlace() {
    show(messages("abc"), messages("d")) {
      $0.item.id != "b" as AnyHashable && $0.destination != "t" as AnyHashable
    }
    #expect(!list.beginDrag("b", in: "s"))
    list.beginDrag("a", in: "s")
    list.drag(to: point(100, 140))
    list.drag(to: point(100, 200))
    list.drop()
    #expect(moves == ["s/a to s before end"])
  }

  @Test func aShortRowOverATallOneDoesNotFlicker() {
    show([Message("a"), Message("b", height: 300)])
    list.beginDrag("a", in: "s")
    for y in stride(from: 100.0, through: 300, by: 5) {
      list.drag(to: point(100, y))
      #expect(list.visibleIDs == (y > 200 ? ["b", "a"] : ["a", "b"]))
    }
  }

  @Test(arguments: [ListEdge.start, .end])
  func aDragAtAnEdgeScrollsTheLastFractionOfAPoint(edge: ListEdge) {
    show(messages(0..<12))
    list.scroll(by: edge == .start ? 0.2 : 99.8)
    list.beginDrag("m5", in: "s")
    list.drag(to: point(100, edge == .start ? 5 : 495))
    list.settle()
    #expect(list.offset == (edge == .start ? 0 : 100))
  }

  @Test func holdingAnItemAtAnEdgeScrollsToTheEnd() {
    show(messages(0..<60))
    list.beginDrag("m2", in: "s")
    list.drag(to: point(100, 495))
    list.advance(by: 0.1)
    #expect(list.offset > 50)
    list.settle()
    #expect(list.isAtEnd && list.y("m2") == 470)
    list.drop()
    #expect(moves == ["s/m2 to s before end"])
  }
}
