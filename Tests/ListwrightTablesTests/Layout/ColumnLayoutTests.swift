import ListwrightTesting
import SeededRandom
import Testing

@MainActor
struct ColumnLayoutTests {
  let list = HeadlessList(width: 400, height: 232)
  let table = TableState<Part>()

  @Test func aFrozenColumnStaysWhileTheOthersScrollUnderIt() {
    let shelf = Shelf()
    #expect(shelf.list.columnTexts(of: 1, in: "t") == ["lib1", "1 kB", "rare", ""])
    shelf.list.scrollSideways(by: 1000)
    #expect(shelf.list.sidewaysOffset == 150)
    #expect(["Name", "Size", "Kind", "Note"].map(shelf.span) == [0..<100, nil, 50..<200, 200..<400])
    #expect(shelf.list.columnTexts(of: 1, in: "t") == ["lib1", "rare", ""])
    #expect(shelf.list.frame(of: 1, in: "t") == ListRect(x: 0, y: 52, width: 400, height: 20))
    shelf.list.scroll(by: 500)
    #expect(shelf.list.frame(ofColumn: "Name", in: "t")?.y == 0)
    #expect(shelf.list.sidewaysOffset == 150)
    #expect(shelf.list.diagnostics.isEmpty)
  }

  @Test func aRightToLeftTableStartsAtTheRight() {
    let shelf = Shelf()
    shelf.list.layoutDirection = .rightToLeft
    #expect(["Name", "Size"].map(shelf.span) == [300..<400, 200..<300])
    shelf.list.scrollSideways(by: 30)
    shelf.list.dragHeader(fromX: 230, toX: 190, in: "t")
    #expect(["Name", "Size", "Kind"].map(shelf.span) == [300..<400, 190..<330, 40..<190])
  }

  @Test func flexibleColumnsShareTheRoomWithinTheirBounds() {
    list.show {
      ListTable("t", items: Part.many(3), state: table) {
        ListColumn("A", \.name).width(min: 50, max: 70)
        ListColumn("B", \.name).width(60)
        ListColumn("C", \.name)
        ListColumn("D", \.name).width(min: 40)
      }
    }
    #expect(["A", "B", "C", "D"].map(list.span) == [0..<70, 70..<130, 130..<295, 295..<400])
    list.resize(width: 220, height: 232)
    #expect(["A", "B", "C", "D"].map(list.span) == [0..<50, 50..<110, 110..<210, 210..<250])
  }

  @Test func aFittedColumnGrowsWithWhatComesIntoViewAndCanBeFittedAfresh() {
    list.measureSize(String.self) { text, _ in ListSize(width: Double(text.count) * 10, height: 20) }
    list.show {
      ListTable("t", items: Part.many(2000), state: table) {
        ListColumn("N", \.name).fitted()
        ListColumn("Size", \.size).width(80)
      }
    }
    #expect(["N", "Size"].map(list.span) == [0..<56, 56..<136])
    list.scroll(toEdge: .end)
    #expect(list.span("Size") == 86..<166)
    list.scroll(toEdge: .start)
    #expect(list.span("N") == 0..<86)
    let saved = table.settings
    list.perform("Fit to Contents", onColumn: "N", in: "t")
    list.perform("Fit to Contents", onColumn: "Size", in: "t")
    #expect(["N", "Size"].map(list.span) == [0..<56, 56..<112])
    table.settings = saved
    #expect(list.span("N") == 0..<86)
  }

  @Test func aRowIsAsTallAsItsTallestColumnEvenOutOfView() {
    list.measure(String.self) { text, width in (Double(text.count) * 10 / width).rounded(.up) * 20 }
    let parts = [
      Part(id: 0, name: "a", size: 1, note: String(repeating: "x", count: 30)),
      Part(id: 1, name: "b", size: 1),
    ]
    list.show {
      ListTable("t", items: parts, state: table, rowHeight: .estimated(24)) {
        ListColumn("Name", \.name).width(500)
        ListColumn("Note", \.note).width(116).wraps()
      }
    }
    #expect([0, 1].map { list.frame(of: $0, in: "t")?.height } == [60, 24])
    #expect(list.columnTexts(of: 0, in: "t") == ["a"])
    list.scrollSideways(by: 500)
    list.dragHeader(fromX: 399, toX: 449, in: "t")
    list.settle()
    #expect(list.frame(of: 0, in: "t")?.height == 40)
  }

  @Test func twoHundredColumnsCostWhatTenDo() {
    let counts = [10, 200].map { count in
      let list = HeadlessList(width: 400, height: 232)
      list.show {
        ListTable("t", items: 0..<1_000_000, id: \.self, state: TableState()) {
          for column in 0..<count { ListColumn("C\(column)") { "\($0).\(column)" } }
        }
      }
      for _ in 0..<20 { list.scroll(by: 77) }
      for _ in 0..<6 { list.scrollSideways(by: 100) }
      #expect(list.columnTexts(of: 50, in: "t") == ["50.6", "50.7", "50.8", "50.9"])
      return list.counts
    }
    #expect(counts[0] == counts[1])
  }

  @Test func theColumnsInViewAreThoseThatAddingUpWidthsFinds() {
    var random = SeededRandom(seed: 20)
    for _ in 0..<40 {
      let widths = (0..<Int.random(in: 1...30, using: &random)).map { _ in
        Double(Int.random(in: 24...140, using: &random))
      }
      let frozen = Int.random(in: 0...min(2, widths.count), using: &random)
      list.show(animated: false) {
        ListTable("t", items: [0], id: \.self, state: TableState()) {
          for index in widths.indices {
            ListColumn("\(index)") { _ in "\(index)" }.width(widths[index]).frozen(index < frozen)
          }
        }
      }
      let wanted = Double(Int.random(in: 0...2000, using: &random))
      list.sidewaysOffset = wanted
      let offset = min(wanted, max(0, widths.reduce(0, +) - 400))
      let expected = widths.indices.filter {
        let start = widths[..<$0].reduce(0, +) - offset
        return $0 < frozen || (start < 400 && start + widths[$0] > widths[..<frozen].reduce(0, +))
      }
      #expect(list.columnTexts(of: 0, in: "t") == expected.map { "\($0)" })
    }
  }

  @Test func frozenColumnsThatWouldFillTheListScrollLikeTheRest() {
    let shelf = Shelf()
    shelf.list.resize(width: 120, height: 232)
    shelf.list.scrollSideways(by: 110)
    #expect(["Name", "Size"].map(shelf.span) == [nil, -10..<90])
  }

  @Test func theHeaderMakesWayForCheckMarksAndTheLastColumnCanStillBeReached() {
    let shelf = Shelf()
    shelf.list.isEditing = true
    shelf.list.settle()
    shelf.list.scrollSideways(by: 1000)
    #expect(shelf.list.state(of: 0, in: "t")?.targetSize.width == 360)
    #expect(["Name", "Note"].map(shelf.span) == [40..<140, 200..<400])
  }

  @Test func badColumnsAreReportedAndStillShown() {
    list.show {
      ListTable("t", items: Part.many(3), state: table) {
        ListColumn("A", \.name).width(.nan)
        ListColumn("A", \.size).width(min: 90, max: 10)
      }
      ListTable("none", items: Part.many(1), state: TableState()) {}
    }
    #expect(["A", "A 2"].map(list.span) == [0..<24, 24..<114])
    #expect(Set(list.diagnostics.map(\.cause)).count == 3)
    #expect(list.diagnostics.allSatisfy { $0.section == "t" })
    #expect(list.columnTexts(of: 0, in: "none").isEmpty)
  }
}
