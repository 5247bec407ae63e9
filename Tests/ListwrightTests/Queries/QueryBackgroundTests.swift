import Foundation
import ListwrightTesting
import Testing
import Waiting

// A sort that is held up keeps a thread, and a machine may have only two.
@MainActor @Suite(.serialized)
struct QueryBackgroundTests {
  let query = ListQuery<Stock>()
  let judge = Judge()
  let byPrice = [PlainOrder.all[1]]

  /// Starts a sort by price, and waits until it is held up in its first comparison.
  func startHeldSort(of items: ListArray<Stock>) async {
    _ = query.results(of: items)
    judge.hold(true)
    query.sortInBackground([.using(judge)])
    #expect(await eventually { judge.calls > 0 })
  }

  func finish() async {
    judge.hold(false)
    #expect(await eventually { !query.isWorking })
  }

  @Test func theOldRowsShowAndChangeUntilTheSortIsDoneAndNoChangeIsLost() async {
    var items = ListArray.priced(3_000)
    query.filter = { $0.count != 3 }
    await startHeldSort(of: items)
    items.removeFirst(5)
    (items[10].price, items[11].count, items[8].count) = (-1, 3, 4)
    #expect(query.results(of: items).serials == items.filter { $0.count != 3 }.serials)
    #expect(query.isWorking && query.order.isEmpty)
    await finish()
    // The main actor is left only the change that the query had not been given.
    let calls = judge.calls
    items.append(Stock(id: -1, price: 5.5, serial: -1))
    #expect(query.results(of: items).serials == items.filter { $0.count != 3 }.sorted(by: byPrice).serials)
    #expect(judge.calls - calls <= 13 && judge.wasOffMainThread && query.order == [.using(judge)])
  }

  @Test(arguments: [false, true]) func aNewerOrderCancelsTheSort(isInBackground: Bool) async {
    let items = ListArray.priced(3_000)
    weak var first: Judge?
    do {
      let slow = Judge()
      first = slow
      _ = query.results(of: items)
      slow.hold(true)
      query.sortInBackground([.using(slow)])
      #expect(await eventually { slow.calls > 0 })
      if isInBackground {
        query.sortInBackground([.descending(\.serial)])
      } else {
        query.order = [.descending(\.serial)]
      }
      slow.hold(false)
      await finish()
      #expect(slow.calls == 1)
    }
    #expect(await eventually { first == nil })
    #expect(query.results(of: items).serials == items.serials.reversed())
  }

  @Test(arguments: [false, true]) func aFilterThatComesDuringASortJoinsIt(isInBackground: Bool) async {
    let items = ListArray.priced(500)
    await startHeldSort(of: items)
    if isInBackground { query.filterInBackground { $0.count == 2 } } else { query.filter = { $0.count == 2 } }
    #expect(query.results(of: items).count == (isInBackground ? 500 : 50))
    await finish()
    #expect(query.results(of: items).serials == items.filter { $0.count == 2 }.sorted(by: byPrice).serials)
  }

  @Test func aListShowsTheFilteredRowsWithoutRunningTheFilterItself() async {
    let list = HeadlessList(width: 300, height: 2_000)
    list.observe(animated: false) { [items = ListArray.priced(30)] in
      for group in query.groups(of: items, by: \.count) { ListSection(group.key, items: group.items) }
    }
    list.settle()
    query.filterInBackground { $0.id < 9 }
    query.filterInBackground { $0.id % 10 == 4 && !Thread.isMainThread }
    #expect(list.visibleItems(Stock.self).count == 30)
    await finish()
    #expect(list.visibleItems(Stock.self).serials == [4, 14, 24])
  }

  @Test func withNothingShownYetItIsDoneAtOnce() {
    query.sortInBackground([.descending(\.serial)])
    query.filterInBackground { $0.id > 0 }
    #expect(!query.isWorking && query.results(of: ListArray.priced(3)).serials == [2, 1])
  }

  @Test func workInTheBackgroundDoesNotKeepTheQuery() async {
    weak var released: ListQuery<Stock>?
    do {
      let query = ListQuery<Stock>()
      released = query
      _ = query.results(of: ListArray.priced(100))
      judge.hold(true)
      query.sortInBackground([.using(judge)])
      #expect(await eventually { judge.calls > 0 })
    }
    #expect(released == nil)
    judge.hold(false)
  }
}
