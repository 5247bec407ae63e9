import ListwrightTesting
import SeededRandom
import Testing

/// A list that is as long as its rows.
@MainActor
struct FittingTests {
  @Test(arguments: 0..<40) func itIsTheSumOfTheRowsUpToTheLimitWhateverTheListsOwnLength(seed: Int) {
    var random = SeededRandom(seed: seed)
    let list = HeadlessList.sample(height: [0, 30, 500, 2_000].pick(&random))
    list.isOnScreen = Bool.random(using: &random)
    list.contentInsets = ListInsets(top: 7, bottom: 11)
    for _ in 0..<4 {
      let rows = (0..<Int.random(in: 1...20, using: &random)).map {
        Message("m\($0)", height: Double(Int.random(in: 5...120, using: &random)))
      }
      let limit = Double(Int.random(in: 20...1_500, using: &random))
      list.show(animated: Bool.random(using: &random)) {
        ListSection("s", items: rows).layout(.list(height: .estimated(44), spacing: 2))
          .header(Title("Rows"), height: .fixed(20))
      }
      if Bool.random(using: &random) { list.scroll(by: 150) }
      let sum = rows.reduce(7 + 11 + 20 - 2) { $0 + $1.height + 2 }
      #expect(list.fittingLength(upTo: limit) == min(sum, limit))
    }
  }

  @Test func onlyTheRowsThatFitAreMeasuredAndOnlyOnce() {
    let list = HeadlessList.sample(height: 0)
    list.show(messages(0..<100_000))
    for _ in 0..<3 { #expect(list.fittingLength(upTo: 480) == 480) }
    #expect(list.counts.measured == 10 && list.counts.cellsMade == 1)
  }

  @Test func askingDisturbsNothingThatShows() {
    let list = HeadlessList.sample(height: 200)
    var appeared: [String] = []
    list.show { ListSection("s", items: messages(0..<40)).onAppear { appeared.append($0.id) } }
    list.scroll(by: 130)
    let before = (list.snapshot, appeared)
    #expect(list.fittingLength(upTo: .infinity) == 2_000)
    #expect((list.snapshot, appeared) == before)
  }

  @Test func itFollowsTheBreadthAndACellThatGrows() {
    let list = HeadlessList.sample(height: 60)
    var extra = 0.0
    list.measure(Message.self) { message, width in 30_000 / width + (message.id == "a" ? extra : 0) }
    list.show(messages("abcd"))
    #expect(list.fittingLength(upTo: 900) == 320)
    list.resize(width: 300, height: 60)
    #expect(list.fittingLength(upTo: 900) == 400)
    extra = 15
    list.probe("a")?.context?.invalidateSize()
    #expect(list.fittingLength(upTo: 900) == 415)
  }

  @Test func aHorizontalListGivesItsWidthAndAnEmptyOneItsPlaceholders() {
    let list = HeadlessList.sample()
    list.show { ListPlaceholder(Message("none", height: 70)) }
    #expect(list.fittingLength(upTo: 900) == 70)
    list.axis = .horizontal
    list.show { ListSection("s", items: messages("abc")).layout(.list(height: .fixed(200))) }
    #expect(list.fittingLength(upTo: 900) == 600)
  }

  @Test(arguments: [Double.nan, -1, -Double.infinity]) func aBadLimitCountsAsZero(limit: Double) {
    let list = HeadlessList.sample()
    list.show(messages("abc"))
    #expect(list.fittingLength(upTo: limit) == 0 && list.diagnostics.count == 1)
  }
}
