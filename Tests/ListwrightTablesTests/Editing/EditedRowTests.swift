import Foundation
import ListwrightTesting
import SeededRandom
import Testing
import Waiting

/// The ninth promise, for a table's editor.
@MainActor struct EditedRowTests {
  @Test(arguments: 0..<60) func anEditReachesItsRowWhichStaysStillThroughAnyUpdates(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let sheet = Sheet(Article.many([14, 40, 300][seed % 3]))
    let (list, id) = (sheet.list, Int.random(in: 0..<sheet.items.count, using: &random))
    sheet.click(id, "Name")
    list.pressKeys("ty")
    list.settle()
    var (top, nextID) = (try #require(sheet.top(of: id)), 1000)
    for _ in 0..<12 {
      let place = Int.random(in: 0..<sheet.items.count, using: &random)
      switch Int.random(in: 0..<7, using: &random) {
      case 0:
        sheet.items.insert(
          contentsOf: (nextID..<nextID + 3).map { Article(id: $0, name: "n", stock: $0) }, at: place % 4)
        nextID += 3
      case 1:
        if sheet.items[place % 3].id != id && sheet.items.count > 11 { sheet.items.remove(at: place % 3) }
      case 2: sheet.items.shuffle(using: &random)
      case 3:
        sheet.state.sort(by: ["Stock", "Name", nil][place % 3], order: place % 2 == 0 ? .forward : .reverse)
      case 4: sheet.items[try #require(sheet.items.firstIndex { $0.id == id })].stock = place * 3
      case 5: sheet.items.reverse()
      default:
        list.scroll(by: 5000)
        list.scroll(to: id, in: "t")
        list.settle()
        top = try #require(sheet.top(of: id))
      }
      list.advance(by: 0.05)
      #expect(sheet.top(of: id) == top)
      list.settle()
      #expect(
        sheet.top(of: id) == top
          && list.columnTexts(of: id, in: "t").prefix(2) == ["ty", "\(sheet[id]?.stock ?? -1)"])
    }
    let expected = sheet.items.map { $0.id == id ? Article(id: id, name: "typed", stock: $0.stock) : $0 }
    list.pressKeys("ped")
    list.press(.return)
    #expect(sheet.items == expected && sheet.calls == [1])
    list.press("a", modifiers: .control)
    let shown = sheet.copied?.split(separator: "\n").map { Int($0.split(separator: "\t").last ?? "") }
    #expect(shown == expected.sorted(using: sheet.state.sortOrder).map(\.id))
    #expect(list.diagnostics.isEmpty)
  }

  @Test func returnGoesToTheRowThatWasBelowAlthoughTheEditSortsItsRowAway() {
    let sheet = Sheet()
    sheet.state.sort(by: "Stock")
    sheet.enter("500", 2, "Stock")
    sheet.list.pressKeys("600")
    sheet.list.press(.return)
    sheet.list.settle()
    #expect(sheet.items[2...4].map(\.stock) == [500, 600, 4] && sheet.top(of: 4) == 72)
  }

  @Test func aRowThatIsRemovedKeepsTheTypingFromItsNeighboursAndIsNotEdited() {
    let sheet = Sheet()
    sheet.click(2, "Name")
    sheet.list.pressKeys("ab")
    sheet.items.remove(at: 2)
    sheet.list.pressKeys("c")
    #expect(sheet.top(of: 2) == 72)
    sheet.list.press(.return)
    sheet.list.settle()
    #expect(sheet.calls.isEmpty && sheet.top(of: 2) == nil && sheet.top(of: 3) == 72)
    #expect(sheet.state.cellError == "The row is no longer in the table, so “abc” was not saved.")
  }

  @Test func aRowThatComesBackIsEdited() {
    let sheet = Sheet()
    sheet.click(2, "Name")
    sheet.list.pressKeys("ab")
    sheet.state.query.filter = { $0.id > 50 }
    sheet.list.settle()
    sheet.state.query.filter = nil
    sheet.list.press(.return)
    #expect(sheet[2]?.name == "ab")
  }

  @Test func aRowWhoseIDIsRepeatedIsNotEdited() {
    let sheet = Sheet()
    sheet.items[70].id = 3
    sheet.paste("1\n2\n3\n4", 1, "Stock")
    #expect(sheet.state.cellError == "Nothing was changed. Row 4, Stock: " + ListStrings().cells.repeatedID)
    sheet.enter("x", 3, "Name")
    #expect(sheet.calls.isEmpty && sheet.state.cellError == ListStrings().cells.repeatedID)
  }

  @Test func anEditorWhoseTableGoesTellsTheApp() {
    let sheet = Sheet()
    var failures = 0
    sheet.list.onActionFailure = { _ in failures += 1 }
    sheet.click(2, "Name")
    sheet.list.pressKeys("ab")
    sheet.list.show { ListSection("other", items: [1, 2, 3]) }
    sheet.list.press(.return)
    #expect(failures == 1 && sheet.calls.isEmpty)
  }

  @MainActor final class Database {
    let list = HeadlessList(width: 400, height: 232)
    let state = TableState<Article>()
    var items = Article.many(5000)
    var calls = 0
    var isBroken = false
    private(set) lazy var source = PagedSource<Article>(count: 5000, pageSize: 50, pageLimit: 4) {
      [unowned self] in
      if isBroken { throw CocoaError(.fileReadUnknown) }
      return Array(items[$0])
    }

    init() async {
      state.selectsCells = true
      list.show {
        ListTable("t", source: source, state: state, rowHeight: .fixed(20)) {
          for column in Sheet.makeColumns() { column }
        }
        .onEdit { [unowned self] edits in
          calls += 1
          edits.apply(to: &items)
          source.invalidate()
        }
      }
      await shows(0)
    }

    func shows(_ id: Int) async {
      #expect(
        await eventually {
          list.settle()
          return list.frame(of: id, in: "t") != nil
        })
    }
  }

  @Test func anEditReachesARowThatHasGoneToAPageThatIsNotLoaded() async {
    let database = await Database()
    let list = database.list
    list.clickCell(3, column: "Name", in: "t")
    list.pressKeys("ab")
    let cell = list.cell(for: 3, in: "t")
    database.items.reverse()
    database.source.invalidate()
    await database.shows(4999)
    #expect(list.frame(of: 3, in: "t")?.y == 92 && list.cell(for: 3, in: "t") === cell)
    list.scroll(toEdge: .end)
    await database.shows(0)
    list.pressKeys("c")
    list.press(.return)
    #expect(
      database.items.filter { !$0.name.hasSuffix("\($0.id)") }.map { "\($0.id) \($0.name)" } == ["3 abc"])
    list.scroll(toEdge: .start)
    await database.shows(4999)
    database.state.undo()
    #expect(database.items == Article.many(5000).reversed())
  }

  @Test func typingBeforeTheRowIsLoadedLosesNoKey() async {
    let database = await Database()
    database.list.clickCell(3, column: "Name", in: "t")
    database.list.press(.down, modifiers: .control)
    database.list.pressKeys("last")
    database.list.press(.return)
    #expect(
      await eventually {
        database.list.settle()
        return database.calls == 1
      })
    #expect(database.items[4999].name == "last")
  }

  @Test func spaceTurnsOverTheSwitchOfARowThatIsNotLoadedYet() async {
    let database = await Database()
    database.list.clickCell(3, column: "Listed", in: "t")
    database.list.press(.down, modifiers: .control)
    database.list.press(.space)
    #expect(
      await eventually {
        database.list.settle()
        return database.calls == 1
      })
    #expect(database.items.filter(\.isListed).map(\.id) == [4999])
  }

  @Test(arguments: [false, true]) func aPasteLoadsItsRowsOrChangesNothing(isBroken: Bool) async {
    let database = await Database()
    database.list.onActionFailure = { _ in }
    database.list.clickCell(3, column: "Stock", in: "t")
    database.isBroken = isBroken
    database.list.pasteIntoCells((0..<1000).map { "\($0 + 9000)\r\n" }.joined(), in: "t")
    #expect(
      await eventually {
        database.list.settle()
        return database.calls == 1 || database.state.cellError != nil
      })
    let expected = (0..<5000).map { !isBroken && (3..<1003).contains($0) ? $0 + 8997 : $0 }
    #expect(database.items.map(\.stock) == expected && database.calls == (isBroken ? 0 : 1))
  }

  @Test func aPasteThatWaitsForAnUpdateKeepsEachLineWithItsRow() {
    let sheet = Sheet()
    sheet.click(1, "Name")
    sheet.list.engine.readClipboard = { finish in
      sheet.items.reverse()
      finish("x\ny\nz")
    }
    sheet.list.press("v", modifiers: .control)
    #expect([1, 2, 3].map { sheet[$0]?.name } == ["x", "y", "z"])
    sheet.list.engine.readClipboard = { _ in }
  }

  @Test func aSlowClipboardPastesWhereTheUserAsked() {
    let sheet = Sheet()
    var finish: ((String?) -> Void)?
    sheet.list.engine.readClipboard = { finish = $0 }
    sheet.click(1, "Name")
    sheet.list.press("v", modifiers: .control)
    sheet.click(5, "Stock")
    finish?("x")
    #expect(sheet[1]?.name == "x" && sheet.calls == [1])
  }
}
