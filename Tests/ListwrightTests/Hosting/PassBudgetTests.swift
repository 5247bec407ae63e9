import ListwrightTesting
import Testing

@MainActor
struct PassBudgetTests {
  @Test(arguments: [(PassBudget.afterWindowLayout, 2), (.scrollViewLayout, 4), (.headlessCall, 64)])
  func aBudgetAllowsItsPassesAndNoMore(full: PassBudget, passes: Int) {
    var budget = full
    #expect((0..<100).filter { _ in budget.spend() } == Array(0..<passes))
  }

  @Test func aReadReturnsEvenIfEveryPassAsksForAnother() {
    let list = HeadlessList(width: 300, height: 400)
    var passes = 0
    func showAgain() {
      list.show(
        animated: false, { ListSection("s", items: [passes]) },
        completion: {
          passes += 1
          if passes < 100 { showAgain() }
        })
    }
    showAgain()
    _ = list.offset
    #expect(passes == 64)
    _ = list.offset
    #expect(passes == 100)
  }
}
