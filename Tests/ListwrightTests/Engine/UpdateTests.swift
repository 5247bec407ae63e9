import ListwrightTesting
import Testing

@MainActor
struct UpdateTests {
  let list = HeadlessList.sample()

  @Test func theLatestOfSeveralDescriptionsWinsAndEveryCompletionIsCalledOnce() {
    var completed: [String] = []
    list.show(messages("abc"))
    list.settle()
    list.show(messages("bc")) { completed.append("bc") }
    list.show(messages("c")) { completed.append("c") }
    list.settle()
    #expect(list.snapshot == "s c (0, 0, 375, 50)")
    #expect(completed == ["bc", "c"])
  }

  @Test(arguments: [true, false])
  func movedCellsKeepTheirViewsAndShowTheirNewContent(animated: Bool) {
    list.show(messages("abcd"))
    let cells = ["d", "a", "c"].map { list.probe($0) }
    list.show([Message("d"), Message("a"), Message("c", "new")], animated: animated)
    list.settle()
    #expect(list.visibleItems(Message.self) == [Message("d"), Message("a"), Message("c", "new")])
    #expect(zip(["d", "a", "c"], cells).allSatisfy { list.probe($0) === $1 })
    #expect(list.counts.configured == 5)
  }

  @Test func anItemThatChangesSectionShowsOnceAtEveryMomentInTheSameView() {
    func show(_ first: String, _ second: String?) {
      list.show {
        ListSection("s", items: messages(first))
        if let second { ListSection("t", items: messages(second)).header(Title("T"), height: .fixed(30)) }
      }
    }
    show("ab", nil)
    let cell = list.probe("b")
    for (first, second, section) in [("a", "b", "t"), ("ab", nil, "s")] {
      show(first, second)
      for _ in 0..<30 {
        #expect(list.drawnViews.count { $0.content as? Message == Message("b") } == 1)
        #expect(list.probe("b", in: section) === cell)
        #expect(list.opacity(of: "b", in: section) == 1)
        list.advance(by: 1.0 / 60)
      }
    }
  }

  @Test func anIDThatEntersTwoSectionsHasNotMoved() {
    list.show { ListSection("s", items: messages("ab")) }
    let cell = list.probe("b")
    list.show {
      ListSection("s", items: messages("a"))
      ListSection("t", items: messages("b"))
      ListSection("u", items: messages("b"))
    }
    #expect(list.probe("b", in: "t") !== cell && list.probe("b", in: "u") !== cell)
    #expect(list.opacity(of: "b", in: "t") == 0)
  }

  @Test func headersUpdateWhileAnItemMovesBetweenTheirSections() {
    func show(_ titles: [String], _ first: String, _ second: String) {
      list.show {
        ListSection("s", items: messages(first)).header(Title(titles[0]), height: .fixed(20))
        ListSection("t", items: messages(second)).header(Title(titles[1]), height: .fixed(20))
      }
      list.settle()
    }
    show(["2", "1"], "ab", "c")
    show(["1", "2"], "a", "bc")
    #expect(list.frame(showing: Title("1"))?.y == 0)
    #expect(list.frame(showing: Title("2"))?.y == 70)
    #expect(list.y("b", in: "t") == 90)
  }

  @Test func sectionsMoveWhileTheirItemsChange() {
    func show(_ sections: [(String, String)]) {
      list.show { for (id, items) in sections { ListSection(id, items: messages(items)) } }
      list.advance(by: 0.1)
    }
    show([("s", "ab"), ("t", "c")])
    show([("t", "cx"), ("s", "b")])
    list.settle()
    #expect(list.visibleIDs == ["c", "x", "b"])
    for turn in 0..<10 { show(turn % 2 == 0 ? [("s", ""), ("t", "c")] : [("t", "c"), ("s", "")]) }
    list.settle()
    #expect(list.snapshot == "t c (0, 0, 375, 50)")
  }

  @Test func theMiddleOfAReversedListStaysStill() {
    list.show(messages("123"))
    list.settle()
    list.show(messages("321"))
    for _ in 0..<30 {
      #expect(list.y("2") == 50)
      list.advance(by: 1.0 / 60)
    }
    #expect(list.visibleIDs == ["3", "2", "1"])
  }

  @Test func repeatedIDsAreAllShownAndReported() throws {
    list.checksIdentity = true
    list.show(messages("ab"))
    list.settle()
    let repeated = [Message("a"), Message("b"), Message("b", "again"), Message("c")]
    list.show(repeated)
    list.settle()
    #expect(list.visibleItems(Message.self) == repeated)
    let diagnostic = try #require(list.diagnostics.first)
    #expect(diagnostic.section == "s" && diagnostic.item == "b" && diagnostic.cause.contains("1 and 2"))
    list.show(messages("abc"))
    list.settle()
    #expect(list.visibleItems(Message.self) == messages("abc"))
    #expect(list.diagnostics.count == 1)
  }

  @Test(.enabled(if: _isDebugAssertConfiguration()))
  func aLongSectionIsCheckedForRepeatsOnlyWhenItIsNewOrHasDoubled() {
    @MainActor final class Meter { var reads = 0 }
    var numbers = ListArray(0..<10_500)
    func update() -> (reads: Int, reports: Int) {
      let (meter, reports) = (Meter(), list.diagnostics.count)
      let identify = { (number: Int) in
        meter.reads += 1
        return number
      }
      list.show { ListSection("s", items: numbers, id: identify) }
      list.settle()
      return (meter.reads, list.diagnostics.count - reports)
    }
    numbers.append(7)
    #expect(update().reports == 1)
    numbers.append(-1)
    #expect(update().reads < 1_000)
    numbers.append(contentsOf: 20_000..<31_000)
    #expect(update().reports == 1)
    list.checksIdentity = true
    #expect(update().reads > 21_000)
  }

  @Test func repeatedSectionIDsAreAllShownAndReported() {
    list.checksIdentity = true
    list.show {
      ListSection("s", items: messages("aa"))
      ListSection("s", items: messages("b"))
    }
    #expect(list.visibleIDs == ["a", "a", "b"])
    #expect(list.diagnostics.map(\.item) == ["a", nil])
  }

  @Test func plainValuesMayRepeatAndNothingIsReportedWithTheCheckOff() {
    list.checksIdentity = true
    list.show {
      ListSection("s", items: ["red", "red"])
      ListSection("t") {
        ListRow(Title("same"))
        ListRow(Title("same"))
      }
    }
    #expect(list.drawnViews.count == 4)
    list.checksIdentity = false
    list.show(messages("aa"))
    #expect(list.diagnostics.isEmpty)
  }

  @Test func anUpdateOffScreenShowsWhenTheListReturns() {
    var completions = 0
    list.show(messages("ab"))
    list.isOnScreen = false
    list.show(messages("ab") + [Message("c", height: 120)]) { completions += 1 }
    #expect(list.counts.configured == 2)
    #expect(completions == 1)
    list.isOnScreen = true
    #expect(list.snapshot == "s a (0, 0, 375, 50)\ns b (0, 50, 375, 50)\ns c (0, 100, 375, 120)")
    #expect(completions == 1)
  }

  @Test func aListWithNoSizeWaitsForOne() {
    let list = HeadlessList(width: 0, height: 0)
    list.show(messages(0..<100))
    list.scroll(to: "m50", in: "s", at: .start)
    #expect(list.counts.cellsMade == 0)
    list.resize(width: 375, height: 500)
    #expect(list.y("m50") == 0)
    list.resize(width: 0, height: 0)
    list.resize(width: 375, height: 500)
    #expect(list.y("m50") == 0)
    #expect(list.diagnostics.isEmpty)
  }

  @Test func aClassChangedInPlaceIsShownAgainInTheSameCell() {
    final class Note: Identifiable, Equatable {
      var text = "old"
      static func == (left: Note, right: Note) -> Bool { left.text == right.text }
    }
    let notes = [Note()]
    list.show { ListSection("s", items: notes, cell: Probe<Note>.self) }
    var shown: [String] = []
    (list.cell(for: notes[0].id, in: "s") as? Probe<Note>)?.onConfigure = { shown.append($0.text) }
    notes[0].text = "new"
    list.show { ListSection("s", items: notes, cell: Probe<Note>.self) }
    #expect(list.counts.cellsMade == 1)
    #expect(shown == ["new"])
  }

  @Test(arguments: [true, false])
  func aNewCellTypeReplacesTheView(animated: Bool) {
    list.show {
      ListSection("s") {
        ListRow(Probe<String>.self, "text", id: "one")
        ListRow(Probe<String>.self, "more", id: "two")
      }
    }
    list.settle()
    list.show(animated: animated) { ListSection("s") { ListRow(Probe<Bool>.self, true, id: "one") } }
    list.settle()
    #expect((list.cell(for: "one", in: "s") as? Probe<Bool>)?.content == true)
    #expect(list.drawnViews.count == 1)
  }

  @Test func headersOfAlternatingTypesNeverGetEachOthersContent() {
    list.show {
      for index in 0..<30 {
        let section = ListSection(index, items: messages("ab"))
        index % 2 == 0
          ? section.header(Probe<Int>.self, index) : section.header(Probe<String>.self, "\(index)")
      }
    }
    for _ in 0..<20 {
      for view in list.drawnViews where view.identity?.kind == .header {
        let shown =
          (view.cell as? Probe<Int>)?.content.map { "\($0)" } ?? (view.cell as? Probe<String>)?.content
        #expect(shown == view.identity?.section.description)
      }
      list.scroll(by: 190)
    }
    #expect(list.counts.cellsMade < 25)
  }

  @Test func aHeaderChangesGoesAndComesBack() {
    var first: AnyObject?
    for title in ["A", "B", nil, "C"] {
      list.show { ListSection("s", items: messages("a")).header(title.map(Title.init), height: .fixed(30)) }
      list.settle()
      first = first ?? list.probe("a")
      #expect(list.drawnViews.compactMap { ($0.content as? Title)?.text } == [title].compactMap { $0 })
      #expect(list.y("a") == (title == nil ? 0 : 30))
      #expect(list.probe("a") === first)
    }
  }

  @Test func anEmptiedSectionKeepsItsHeader() {
    func show(_ items: String, footer: Title?) {
      list.show {
        ListSection("s", items: messages(items)).header(Title("S"), height: .fixed(30)).footer(
          footer, height: .fixed(20))
        ListSection("t", items: messages("b"))
      }
      list.settle()
    }
    show("a", footer: Title("end"))
    #expect(list.y("b", in: "t") == 100)
    show("", footer: nil)
    #expect(list.snapshot == "s [header] (0, 0, 375, 30)\nt b (0, 30, 375, 50)")
  }

  @Test func aDescriptionShownWhileACellIsConfiguredIsAppliedOnceAfterThePass() {
    var completions = 0
    var seenDuring: [String] = []
    list.show(messages("td"))
    list.probe("t")?.onConfigure = { [unowned list] message in
      list.show([message], animated: false) { completions += 1 }
      seenDuring = list.drawnViews.compactMap { ($0.content as? Message)?.id }
    }
    list.show([Message("t", "on"), Message("d")])
    #expect(list.visibleItems(Message.self) == [Message("t", "on")])
    #expect(seenDuring == ["t", "d"])
    #expect(completions == 1)
  }

  @Test func appendAddsSectionsUntilTheNextShow() {
    list.show(messages("a"))
    list.append { ListSection("t", items: messages("b")) }
    #expect(list.visibleIDs == ["a", "b"])
    list.append { ListSection("u", items: messages("c")) }
    #expect(list.visibleIDs == ["a", "b", "c"])
    list.show(messages("z"))
    #expect(list.visibleIDs == ["z"])
  }

  @Test func actionsAreReadFromTheCurrentDescription() {
    var calls: [String] = []
    for version in 1...2 {
      list.show {
        ListSection("s", items: messages("a"), cell: Probe<Message>.self)
          .configure { cell, message in cell.action = { calls.append("button \(message.id) \(version)") } }
          .onSelect { calls.append("tap \($0.id) \(version)") }
      }
      list.settle()
    }
    list.tap("a", in: "s")
    list.probe("a")?.action?()
    #expect(calls == ["tap a 2", "button a 2"])
    #expect(list.counts.configured == 1)
  }
}
