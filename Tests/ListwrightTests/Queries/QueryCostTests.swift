import ListwrightDiff
import ListwrightTesting
import Observation
import Testing

@MainActor
struct QueryCostTests {
  let query = ListQuery<Stock>()
  let judge = Judge()

  /// The calls of the comparator and of the filter that a step takes.
  final class Meter {
    var filterCalls = 0
    var idReads = 0
  }

  let meter = Meter()

  init() {
    query.order = [.using(judge)]
    setFilter { $0.count != 0 }
  }

  func setFilter(_ passes: @escaping (Stock) -> Bool) {
    query.filter = { [meter] in
      meter.filterCalls += 1
      return passes($0)
    }
  }

  func calls(for items: some Sequence<Stock>) -> (comparisons: Int, filters: Int) {
    let before = (judge.calls, meter.filterCalls)
    _ = query.results(of: items)
    return (judge.calls - before.0, meter.filterCalls - before.1)
  }

  @Test(arguments: [false, true]) func oneChangeReadsOneItem(isArray: Bool) {
    var pieces = ListArray.priced(4_096)
    var array = Array(pieces)
    func step(_ range: Range<Int>, _ new: [Stock]) -> (comparisons: Int, filters: Int) {
      pieces.replaceSubrange(range, with: new)
      array.replaceSubrange(range, with: new)
      return isArray ? calls(for: array) : calls(for: pieces)
    }
    #expect(step(0..<0, []).filters == 4_096)
    #expect(step(0..<0, []) == (0, 0))
    var item = pieces[2_001]
    item.name = "Renamed"
    #expect(step(2_001..<2_002, [item]) == (1, 1))
    item.price = 17.5
    for cost in [step(2_001..<2_002, [item]), step(70..<70, [item])] {
      #expect(cost.comparisons <= 14 && cost.filters == 1)
    }
    #expect(step(3_000..<3_001, []) == (0, 0))
  }

  @Test func aNewFilterIsOnePassAndNoSortAndANewOrderIsNoPass() {
    let items = ListArray.priced(1_000)
    setFilter { $0.count == 1 }
    _ = calls(for: items)
    setFilter { $0.count != 1 }
    #expect(calls(for: items) == (0, 1_000) && query.results(of: items).count == 900)
    query.order = [.using(judge)]
    #expect(calls(for: items) == (0, 0))
    query.order = [.descending(\.price)]
    #expect(calls(for: items) == (0, 0) && query.results(of: items).first?.price == 998)
  }

  @Test func groupingResultsThatAreSortedComparesNothing() {
    let items = ListArray.priced(1_000)
    let sorted = calls(for: items)
    #expect(query.groups(of: items, by: \.count).count == 9)
    #expect((judge.calls, meter.filterCalls) == sorted)
  }

  @Test func groupsThatDidNotChangeKeepTheirStorage() {
    var items = ListArray.priced(2_000)
    var before = query.groups(of: items, by: \.count)
    func changedGroups() -> [Int?] {
      let after = query.groups(of: items, by: \.count)
      defer { before = after }
      return after.filter { group in
        before.first { $0.key == group.key }.flatMap { group.items.positionsNotShared(with: $0.items) } != []
      }.map(\.key)
    }
    items[13].price = -1
    #expect(changedGroups() == [3])
    items[14].count = 7
    #expect(changedGroups() == [4, 7])
    items.append(Stock(id: -1))
    #expect(changedGroups() == [nil])
    setFilter { $0.count != 0 && $0.id != 25 }
    #expect(changedGroups() == [5])
  }

  @Test func aListReadsOnlyTheIDsNearAChange() {
    var items = ListArray.priced(20_000)
    let list = HeadlessList(width: 300, height: 200)
    list.checksIdentity = false
    func show() {
      let id = { [meter] (item: Stock) in
        meter.idReads += 1
        return item.id
      }
      list.show(animated: false) { ListSection("stock", items: query.results(of: items), id: id) }
      _ = list.offset
    }
    show()
    (items[9_999].price, meter.idReads) = (-1, 0)
    show()
    #expect(list.visibleItems(Stock.self).first?.id == 9_999 && meter.idReads < 700)
  }

  @Test func resultsThatAreNoLongerAskedForLetGoOfTheirItems() {
    struct Holder {
      let number: Int
      let token: Meter
    }
    let query = ListQuery<Holder>()
    var items = [Holder(number: 0, token: Meter())]
    weak var token = items[0].token
    _ = query.groups(of: items, by: \.number)
    for number in 1...101 {
      items = [Holder(number: number, token: meter)]
      _ = query.results(of: items)
    }
    #expect(token == nil)
    token = nil
  }
}
