import ListwrightTesting
import Testing

@MainActor
struct SizingTests {
  let list = HeadlessList.sample()

  @Test(arguments: [Double.nan, -10, .infinity])
  func aBadMeasurementGivesTheEstimateAndADiagnostic(height: Double) {
    list.show([Message("a", height: height), Message("b")])
    #expect(list.snapshot == "s a (0, 0, 375, 44)\ns b (0, 44, 375, 50)")
    #expect(list.diagnostics.map(\.item) == ["a"])
  }

  @Test(arguments: [Double.nan, -10, .infinity])
  func aBadStatedHeightGivesTheLayoutsAndADiagnostic(height: Double) {
    list.show { ListSection("s") { ListRow(Message("a")).height(.fixed(height)) } }
    #expect(list.frame(of: "a", in: "s") == rect(0, 0, 375, 50))
    #expect(list.diagnostics.map(\.item) == ["a"])
  }

  @Test func aRowOfNoHeightIsNoMistake() {
    list.show([Message("a", height: 0), Message("b")])
    #expect(list.snapshot == "s a (0, 0, 375, 0)\ns b (0, 0, 375, 50)")
    #expect(list.diagnostics.isEmpty)
  }

  @Test func aMillionRowsOfNoHeightTakeBoundedWork() {
    list.checksIdentity = false
    list.measure(Int.self) { _, _ in 0 }
    list.show { ListSection("s", items: 0..<1_000_000) }
    #expect(list.counts.measured < 1_500)
    #expect(list.diagnostics.count == 1)
  }

  @Test(arguments: [true, false])
  func aCellWhoseSizeKeepsChangingIsStopped(alternates: Bool) {
    var calls = 0
    list.show(messages("ab"))
    let cell = list.probe("a")
    list.measure(Message.self) { message, _ in
      guard message.id == "a" else { return 50 }
      calls += 1
      cell?.context?.invalidateSize(animated: false)
      return Double(50 + (alternates ? calls % 2 : calls))
    }
    list.settle()
    #expect(calls <= 10)
    #expect(list.diagnostics.map(\.item) == ["a"])
    #expect(list.frame(of: "a", in: "s")?.maxY == list.y("b"))
  }

  @Test func aCellMayChangeItsSizeOftenFromOutsideAPass() {
    var height = 50.0
    list.measure(Message.self) { _, _ in height }
    list.show(messages("a"))
    for _ in 0..<30 {
      let cell = list.probe("a")
      height += 1
      cell?.context?.invalidateSize(animated: false)
    }
    #expect(list.frame(of: "a", in: "s")?.height == 80 && list.diagnostics.isEmpty)
  }

  @Test func insetsNeverMakeAWidthNegative() {
    list.contentInsets = ListInsets(leading: 10)
    list.show(messages("a"))
    #expect(list.frame(of: "a", in: "s") == rect(10, 0, 365, 50))
    list.contentInsets = ListInsets(leading: 200, trailing: 200)
    #expect(list.frame(of: "a", in: "s") == rect(200, 0, 0, 50))
    list.contentInsets = ListInsets(top: .nan, leading: -4)
    #expect(list.frame(of: "a", in: "s") == rect(0, 0, 375, 50) && list.diagnostics.count == 1)
  }

  @Test func aRowsHeightOverridesTheLayoutsWhichOverridesTheCellTypes() {
    final class Tall: ListCell {
      static let preferredHeight: ItemHeight? = .fixed(90)
      static func make() -> Tall { Tall() }
      func configure(with content: String) {}
    }
    list.show {
      ListSection("one type", items: ["a"], cell: Tall.self)
      ListSection("mixed") {
        ListRow(Tall.self, "b")
        ListRow(Tall.self, "c").height(.widthFraction(0.2))
      }
      ListSection("stated") {
        ListRow(Tall.self, "d")
        ListRow(Tall.self, "e").height(.fixed(10))
      }.layout(.list(height: .fixed(30)))
    }
    #expect(list.drawnViews.map(\.frame.height) == [90, 90, 75, 30, 10])
    #expect(list.counts.measured == 0)
  }

  @Test func handWrittenHeightsCountBeforeTheirRowsAreShown() {
    list.show { ListSection("s") { for index in 0..<100 { ListRow(index).height(.fixed(70)) } } }
    #expect(list.contentLength == 7_000)
    list.show {
      ListSection("s") { for index in 0..<100 { ListRow(index) } }.layout(.list(height: .fixed(44)))
    }
    #expect(list.contentLength == 4_400)
  }

  @Test func cellsInAGridRowShareTheTallestHeight() {
    let items = [Message("a", height: 20), Message("b", height: 80), Message("c", height: 30)]
    list.show { ListSection("s", items: items).layout(.grid(columns: 2, spacing: 5)) }
    #expect(list.snapshot == "s a (0, 0, 185, 80)\ns b (190, 0, 185, 80)\ns c (0, 85, 185, 30)")
  }
}
