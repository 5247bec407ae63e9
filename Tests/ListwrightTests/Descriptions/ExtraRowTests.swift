import ListwrightTesting
import Testing

/// The skeleton, the empty row and the trailing rows of a section.
@MainActor
struct ExtraRowTests {
  let list = HeadlessList.sample()

  private func frames(showing text: String) -> [ListRect] {
    list.drawnViews.filter { $0.isVisible && $0.content as? String == text }.map(\.frame)
  }

  private func show(
    _ items: [Message], skeleton: Int = 0, layout: SectionLayout = .list(height: .estimated(50))
  ) {
    list.show(animated: false) {
      ListSection("s", items: items).layout(layout)
        .trailingRows { ListRow("Add").height(.fixed(30)) }
        .whenEmpty { ListRow("Nobody").height(.fixed(70)) }
        .skeleton(count: skeleton) { ListRow("…").height(.fixed(40)) }
      ListSection("next", items: messages("z"))
    }
  }

  @Test func theRowsFollowTheItemsInOneOrderWhateverThatOfTheModifiers() {
    show(messages("ab"), skeleton: 2)
    #expect(frames(showing: "…") == [rect(0, 100, 375, 40), rect(0, 140, 375, 40)])
    #expect(frames(showing: "Add") == [rect(0, 180, 375, 30)] && list.y("z", in: "next") == 210)
    #expect(frames(showing: "Nobody").isEmpty && list.visibleIDs == ["a", "b", "z"])
    #expect(list.diagnostics.isEmpty)
  }

  @Test func theEmptyRowShowsOnlyWithNoItemAndNoSkeleton() {
    show([], skeleton: 1)
    #expect(frames(showing: "Nobody").isEmpty && list.y("z", in: "next") == 70)
    show([])
    #expect(frames(showing: "Nobody") == [rect(0, 0, 375, 70)] && list.y("z", in: "next") == 100)
    show(messages("a"))
    #expect(frames(showing: "Nobody").isEmpty && list.y("z", in: "next") == 80)
  }

  @Test(arguments: [
    SectionLayout.grid(columns: 3, height: .fixed(60), spacing: 6, insets: ListInsets(top: 5, leading: 9)),
    .waterfall(columns: 2, height: .fixed(60), spacing: 4),
    .carousel(width: 80, height: .fixed(60), spacing: 5),
  ])
  func aSkeletonLiesWhereMoreItemsWould(layout: SectionLayout) {
    list.show(animated: false) { ListSection("s", items: messages("abcd")).layout(layout) }
    let expected = ["b", "c", "d"].compactMap { list.frame(of: $0, in: "s") }
    list.show(animated: false) {
      ListSection("s", items: messages("a")).layout(layout).skeleton(count: 3) { "…" }
    }
    #expect(expected.count == 3 && Set(frames(showing: "…")) == Set(expected))
  }

  @Test func noneIsSelectedOrCounted() {
    list.selectionMode = .multiple
    show(messages("a"), skeleton: 2)
    for y in [60.0, 100, 140] { list.tap(at: point(100, y)) }
    #expect(list.selection.isEmpty && list.item(at: point(100, 60)) == nil)
    list.selectAll()
    #expect(list.selection == [ItemKey("a", in: "s"), ItemKey("z", in: "next")])
    #expect(list.visibleRange(in: "s") == 0..<1)
  }

  @Test func aSkeletonIsNeverTheAnchorNorRestoredTo() {
    func show(in list: HeadlessList, _ items: [Message], skeleton: Int) {
      list.show {
        ListSection("s", items: items).skeleton(count: skeleton) { ListRow("…").height(.fixed(40)) }
        ListSection("next", items: messages(0..<30))
      }
      list.settle()
    }
    show(in: list, [], skeleton: 8)
    list.scroll(by: 200)
    let (saved, other) = (list.savedPosition, HeadlessList.sample())
    #expect(list.y("m0", in: "next") == 120)
    show(in: list, messages(100..<120), skeleton: 0)
    show(in: other, messages(100..<110), skeleton: 3)
    other.restore(saved)
    #expect(list.y("m0", in: "next") == 120 && other.y("m0", in: "next") == 120)
  }

  @Test func aSkeletonKeepsTheListsPlaceholderAway() {
    for count in [2, 0, 1] {
      list.show(animated: false) {
        ListSection("s", items: [Message]()).skeleton(count: count) { "…" }
        ListPlaceholder("Nothing")
      }
      #expect(frames(showing: "…").count == count && frames(showing: "Nothing").isEmpty == (count > 0))
    }
  }

  @Test(arguments: [(-3, 0), (Int.min, 0), (101, 100), (Int.max, 100)])
  func aCountOutOfRangeGetsTheNearestAndADiagnostic(count: Int, shown: Int) {
    show([], skeleton: count)
    list.scroll(toEdge: .end)
    #expect(list.diagnostics.count == 1)
    #expect((frames(showing: "Nobody").isEmpty && list.contentLength > 4_000) == (shown == 100))
  }

  @Test func noItemIsMovedPastATrailingRow() {
    var (items, added) = (messages("abc"), 0)
    func show() {
      list.show {
        ListSection("s", items: items).onMove { move in
          move.apply(to: &items)
          show()
        }
        .trailingRows { ListRow("Add").height(.fixed(50)).onSelect { added += 1 } }
      }
    }
    show()
    #expect(!list.begin(GestureStart(.longPress, at: point(100, 175), by: .finger)))
    list.beginDrag("a", in: "s")
    list.drag(to: point(100, 400))
    list.drop()
    list.settle()
    #expect(items.map(\.id) == ["b", "c", "a"] && list.frame(showing: "Add")?.y == 150)
    list.tap(at: point(100, 175))
    #expect(added == 1)
  }

  @Test func aPressNeverPassesToAnotherRowThatTakesThePlace() {
    var pressed: [String] = []
    func show(_ titles: [String]) {
      list.show(animated: false) {
        ListSection("s", items: [Message]()).trailingRows {
          for title in titles { ListRow(title).onSelect { pressed.append(title) } }
        }
      }
    }
    show(["Add", "Erase"])
    list.press(at: point(100, 20))
    show(["Erase"])
    list.release(at: point(100, 20))
    #expect(pressed.isEmpty)
  }

  @Test func aLookEnclosesTheExtraRowsWithTheItems() {
    list.show { ListSection("s", items: messages("a")).look(.insetGrouped).trailingRows { ListRow("Add") } }
    let trims = list.drawnViews.compactMap(\.placement.trim).map { [$0.isFirst, $0.isLast] }
    #expect(trims == [[true, false], [false, true]])
  }
}
