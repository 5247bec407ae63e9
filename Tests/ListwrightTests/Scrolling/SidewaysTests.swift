import ListwrightTesting
import Testing

@MainActor
struct SidewaysTests {
  let list = HeadlessList(width: 300, height: 300)

  private func showGrid(breadth: Double = 1000) {
    list.show(animated: false) {
      ListSection("title", items: [-1]).layout(.list(height: .fixed(50)))
      ListSection("grid", items: 0..<1000).layout(.grid(columns: 10, height: .fixed(100))).scrollsSideways(
        breadth: breadth)
    }
  }

  @Test(arguments: [1_400.0, nil], [ListDirection.leftToRight, .rightToLeft])
  func aPinnedHeaderStaysInViewUnlessItIsCarried(breadth: Double?, direction: ListDirection)
    throws
  {
    list.layoutDirection = direction
    list.measureSize(Int.self) { _, _ in ListSize(width: 1_400, height: 50) }
    list.measure(String.self) { _, width in width > 300 ? 20 : 40 }
    let moved = direction == .leftToRight ? -450.0 : -650
    for isCarried in [false, true] {
      list.show(animated: false) {
        ListSection("s", items: 0..<2).header("Title", pinned: true).footer("End")
          .scrollsSideways(breadth: breadth, carriesHeaders: isCarried)
      }
      list.settle()
      list.sidewaysOffset = 450
      let (header, footer) = (try #require(list.drawnViews.first), try #require(list.drawnViews.last))
      #expect(
        header.frame
          == (isCarried
            ? ListRect(x: moved, y: 0, width: 1_400, height: 20)
            : ListRect(x: 0, y: 0, width: 300, height: 40)))
      #expect(footer.frame.x == moved && footer.frame.width == 1_400)
    }
  }

  @Test(arguments: [ListAxis.vertical, .horizontal], [ListDirection.leftToRight, .rightToLeft])
  func aBroadSectionMovesAndTheOthersStay(axis: ListAxis, direction: ListDirection) {
    (list.axis, list.layoutDirection) = (axis, direction)
    showGrid()
    let title = list.frame(of: -1, in: "title")
    list.scrollSideways(by: 450)
    #expect(list.visibleItems(Int.self) == [-1, 4, 5, 6, 7, 14, 15, 16, 17, 24, 25, 26, 27])
    #expect(list.frame(of: -1, in: "title") == title)
    // The item is 50 points from the start and from the leading side, so it has the same frame on either axis.
    let expected = ListPoint(x: direction == .leftToRight ? 50 : 150, y: 50)
    #expect(list.frame(of: 5, in: "grid") == ListRect(x: expected.x, y: expected.y, width: 100, height: 100))
    #expect(list.item(at: ListPoint(x: expected.x + 1, y: expected.y + 1)) == ItemKey(5, in: "grid"))
    #expect(list.cell(for: 0, in: "grid") == nil)
    list.scroll(by: 1000)
    list.scrollSideways(by: 1e9)
    #expect((list.offset, list.sidewaysOffset) == (1000, 700))
  }

  @Test(arguments: [ListDirection.leftToRight, .rightToLeft])
  func theOffsetIsKeptThroughAResizeAndEndsWithTheContent(direction: ListDirection) {
    (list.layoutDirection, list.safeAreaInsets) = (
      direction, ListInsets(top: 0, leading: 20, bottom: 0, trailing: 10)
    )
    showGrid()
    list.sidewaysOffset = 400
    list.scrollSideways(by: 5)
    list.resize(width: 400, height: 300)
    #expect(list.sidewaysOffset == 405)
    #expect(list.frame(of: 5, in: "grid")?.x == (direction == .leftToRight ? 115 : 185))
    showGrid(breadth: 500)
    #expect(list.sidewaysOffset == 130)
    list.show(animated: false) { ListSection("grid", items: 0..<9).layout(.list(height: .fixed(50))) }
    #expect(list.sidewaysOffset == 0)
    #expect(list.frame(of: 0, in: "grid")?.x == (direction == .leftToRight ? 20 : 10))
  }

  @Test func requestsAndKeysBringAnItemIntoViewOnBothAxes() {
    showGrid()
    list.scroll(to: 508, in: "grid", at: .start)
    #expect(list.frame(of: 508, in: "grid") == ListRect(x: 200, y: 0, width: 100, height: 100))
    list.focusedItem = ItemKey(508, in: "grid")
    for _ in 0..<4 { list.press(.left) }
    #expect(list.frame(of: 504, in: "grid")?.x == 0)
    list.scrollSideways(by: -400)
    list.press(.down)
    #expect(list.focusedItem == ItemKey(514, in: "grid"))
  }

  @Test func aLogIsAsBroadAsItsLongestLineSoFarAndTheReadersLineHoldsStill() {
    list.measureSize(Int.self) { line, _ in ListSize(width: line == 50 ? 900 : 400, height: 20) }
    func show(_ lines: Range<Int>) {
      list.show(animated: false) {
        ListSection("log", items: lines).layout(.list(height: .estimated(20))).scrollsSideways().actions {
          _ in RowAction("Copy") {}
        }
      }
    }
    show(0..<100)
    list.scrollSideways(by: 1000)
    #expect(list.frame(of: 0, in: "log") == ListRect(x: -100, y: 0, width: 400, height: 20))
    list.scroll(by: 805)
    #expect(list.frame(of: 41, in: "log") == ListRect(x: -100, y: 15, width: 900, height: 20))
    #expect(!list.pan(from: ListPoint(x: 100, y: 100), by: -80))
    list.tap(41, in: "log")
    #expect(list.press(.right))
    #expect(list.sidewaysOffset == 138)
    let saved = list.savedPosition
    show(0..<0)
    #expect(list.sidewaysOffset == 0)
    list.restore(saved)
    show(0..<100)
    #expect(list.frame(of: 41, in: "log")?.x == -138)
  }

  @Test func badBreadthsAreReported() {
    list.show {
      ListSection("nan", items: [1]).scrollsSideways(breadth: .nan)
      ListSection("grid", items: [1]).layout(.grid(columns: 2)).scrollsSideways()
      ListSection("cells", items: [1]).scrollsSidewaysInCells { _ in .nan }
    }
    list.sidewaysOffset = .nan
    list.scrollSideways(by: 50)
    #expect(Set(list.diagnostics.map(\.section)) == ["nan", "grid", "cells"])
    #expect(list.sidewaysOffset == 0)
  }

  @Test func aScrolledFrameAsksOnlyTheSectionsInViewForTheirBreadth() {
    var asked: [Int] = []
    list.show {
      for id in 0..<500 {
        ListSection(id, items: 0..<5).layout(.list(height: .fixed(50))).scrollsSidewaysInCells { _ in
          asked.append(id)
          return id == 499 ? 900 : 400
        }
      }
    }
    list.settle()
    asked = []
    list.scroll(by: 10)
    #expect(Set(asked) == [0, 1])
    list.scrollSideways(by: 1e9)
    #expect(list.sidewaysOffset == 600)
  }

  @Test func aFittedSectionThatComesIntoViewLaysOutNoOther() {
    var askings = 0
    list.measureSize(Int.self) { line, _ in ListSize(width: 400 + Double(line), height: 100) }
    list.show {
      for id in 0..<50 {
        ListSection(id, items: [id]).layout(.list(height: .estimated(100))).scrollsSideways()
      }
      ListSection("far", items: [0]).scrollsSidewaysInCells { breadth in
        askings += 1
        return breadth
      }
    }
    list.settle()
    askings = 0
    list.scroll(by: 1000)
    list.settle()
    #expect(list.frame(of: 11, in: 11) == ListRect(x: 0, y: 100, width: 411, height: 100))
    #expect(askings == 0)
  }

  @Test func aSectionThatChangedItsBreadthOutOfViewIsMeasuredAsItComesIn() {
    var breadth = 900.0
    list.show {
      ListSection("first", items: 0..<100).scrollsSideways(breadth: 400)
      ListSection("last", items: 0..<3).scrollsSidewaysInCells { _ in breadth }
    }
    list.scrollSideways(by: 1e9)
    breadth = 350
    list.scroll(toEdge: .end)
    list.settle()
    #expect(list.sidewaysOffset == 100)
  }
}
