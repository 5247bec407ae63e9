import ListwrightTesting
import Testing

@MainActor struct CellRangeTests {
  let sheet = Sheet()
  var list: HeadlessList { sheet.list }

  @Test func aClickFocusesACellAndShiftExtendsTheRange() {
    sheet.click(3, "Stock")
    #expect(sheet.copied == "3")
    sheet.click(1, "Name", .shift)
    #expect(sheet.copied == "a1\t1\na2\t2\na3\t3")
    #expect((0...4).map { list.selectedColumns(of: $0, in: "t").count } == [0, 2, 2, 2, 0])
    #expect(list.press(.escape) && sheet.copied == "3" && !list.press(.escape))
    #expect(list.diagnostics.isEmpty)
  }

  @Test(arguments: [ListDirection.leftToRight, .rightToLeft])
  func keysAndThePointerGoThroughFrozenAndHiddenColumns(direction: ListDirection) throws {
    list.layoutDirection = direction
    sheet.state.setHidden(true, column: "Stock")
    let (onwards, back): (Keystroke.Key, Keystroke.Key) =
      direction == .leftToRight ? (.right, .left) : (.left, .right)
    sheet.click(0, "Name")
    list.press(onwards, modifiers: .shift)
    list.press(.down, modifiers: .shift)
    #expect(sheet.copied == "a0\t1.00\na1\t1.00")
    list.press(.end)
    #expect(sheet.copied == "0" && list.sidewaysOffset == 300)
    for _ in 0..<5 { list.press(back) }
    #expect(sheet.copied == "1.00" && list.sidewaysOffset == 0)
    list.press(.end)
    func x(_ distance: Double) -> Double { direction == .leftToRight ? distance : 400 - distance }
    list.tap(at: ListPoint(x: x(50), y: 32 + 50))
    #expect(sheet.copied == "a2")
    list.tap(at: ListPoint(x: x(150), y: 32 + 50))
    #expect(sheet.copied == "North")
  }

  @Test func aDragSelectsARangeAndScrollsAtTheEdge() throws {
    let start = GestureStart(.drag(ListPoint(x: 0, y: 8)), at: ListPoint(x: 150, y: 60), by: .pointer)
    let drag = try #require(list.engine.input.begin(start))
    drag.move(to: ListPoint(x: 20, y: 90))
    #expect(sheet.copied == "a1\t1\na2\t2")
    drag.move(to: ListPoint(x: 150, y: 230))
    for _ in 0..<30 { list.advance(by: 1 / 60) }
    drag.end(isCancelled: false)
    let last = try #require(list.visibleRange(in: "t")?.last)
    #expect(last > 20 && sheet.copied?.split(separator: "\n").count ?? 0 >= last - 1)
  }

  @Test func farKeysReachTheCornersAndTabWraps() {
    sheet.click(5, "Price")
    list.press(.end, modifiers: .control)
    #expect(sheet.copied == "99" && sheet.top(of: 99) == 212)
    #expect(!list.press(.tab))
    list.press(.up, modifiers: .control)
    list.press(.tab)
    #expect(sheet.copied == "a1")
    list.press(.tab, modifiers: .shift)
    #expect(sheet.copied == "0")
    list.press(.pageDown)
    #expect(sheet.copied == "9")
    list.press("a", modifiers: .control)
    #expect(
      sheet.copied?.split(separator: "\n").map { $0.count { $0 == "\t" } } == Array(repeating: 7, count: 100))
  }

  @Test func nothingJoinsARangeAndNoNeighbourTakesItsPlace() {
    sheet.click(1, "Name")
    sheet.click(2, "Stock", .shift)
    sheet.items.insert(Article(id: 500, name: "new", stock: 0), at: 2)
    list.perform("Move Later", onColumn: "Stock", in: "t")
    list.pasteIntoCells("7", in: "t")
    #expect(sheet.items[1...3].map { "\($0.name) \($0.stock) \($0.price)" } == ["7 7 1", "new 0 1", "7 7 1"])
    sheet.click(5, "Stock")
    sheet.items.removeAll { $0.id == 5 }
    let before = sheet.items
    list.pasteIntoCells("8", in: "t")
    list.press(.delete)
    list.pressKeys("9")
    #expect(sheet.items == before && sheet.state.cellError == ListStrings().cells.cellsGone)
    list.press(.down)
    #expect(sheet.copied == "6" && sheet.state.cellError == nil)
  }

  @Test func theRangesRowsAreTheListsSelectionIfItHasOne() {
    list.selectionMode = .multiple
    sheet.click(4, "Name")
    sheet.click(2, "Stock", .shift)
    #expect(list.selectedItems(Article.self).map(\.id) == [2, 3, 4])
  }

  @Test func movingTheFocusConfiguresNoCell() {
    sheet.click(1, "Name")
    let before = list.counts.configured
    for key: Keystroke.Key in [.right, .down, .left, .up] { list.press(key) }
    // Only the lines that have the range are told, and their columns' contents are equal.
    #expect(list.counts.configured - before <= 8)
  }

  @Test func aTableThatOnlySelectsCellsLeavesOtherInputToItsRows() {
    let (list, state) = (HeadlessList(width: 400, height: 232), TableState<Article>())
    var opened: [Int] = []
    state.selectsCells = true
    list.show {
      ListTable("t", items: Article.many(20), state: state) { for column in Sheet.makeColumns() { column } }
        .typeToSelect(\.name).onActivate { opened.append($0.id) }
    }
    list.clickCell(0, column: "Stock", in: "t")
    list.pressKeys("a12")
    list.press(.return)
    list.doubleClick(11, in: "t")
    #expect(opened == [12, 11] && list.copySelection() && list.clipboard == "11")
  }

  @Test(arguments: [nil, true, false])
  func aTableWithOnEditCanBeEditedUnlessTheAppSaysNot(selectsCells: Bool?) {
    let (list, state) = (HeadlessList(width: 400, height: 232), TableState<Article>())
    var articles = Article.many(2)
    if let selectsCells { state.selectsCells = selectsCells }
    list.show {
      ListTable("t", items: articles, state: state) { for column in Sheet.makeColumns() { column } }
        .onEdit { edits in edits.apply(to: &articles) }
    }
    list.clickCell(1, column: "Name", in: "t")
    list.pressKeys("Nut")
    list.press(.return)
    #expect((articles[1].name == "Nut") == (selectsCells != false))
    #expect(state.selectsCells == (selectsCells != false) && list.diagnostics.isEmpty)
  }

  @Test func theKeyboardsArrivalFocusesACellEvenIfAnUpdateComesInTheSameFrame() {
    list.engine.input.setHasKeyboardFocus(true)
    sheet.items.removeLast()
    #expect(list.selectedColumns(of: 0, in: "t") == ["Name"])
  }
}
