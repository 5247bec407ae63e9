import ListwrightTesting
import Observation
import Testing

@MainActor
struct QueryObservingTests {
  @Observable final class Dial: @unchecked Sendable {
    var value: Int
    init(_ value: Int) { self.value = value }
  }

  let list = HeadlessList(width: 300, height: 2_000)

  @Test func aListFollowsTheOrderAndTheFilter() {
    let query = ListQuery<Int>()
    list.observe(animated: false) { ListSection("s", items: query.results(of: [2, 3, 1])) }
    #expect(list.visibleItems(Int.self) == [2, 3, 1])
    query.order = [.descending(\.self)]
    #expect(list.visibleItems(Int.self) == [3, 2, 1])
    query.filter = { $0 != 2 }
    #expect(list.visibleItems(Int.self) == [3, 1])
  }

  @Test func aFilterFollowsTheObservableValuesThatItReads() {
    let (query, least, tick) = (ListQuery<Int>(), Dial(2), Dial(0))
    query.filter = { $0 >= least.value }
    list.observe(animated: false) {
      let _ = tick.value
      ListSection("s", items: query.results(of: [2, 3, 1]))
    }
    for value in [3, 1, 4, 2] {
      // This description is served from what the query has kept, so it does not read the dial itself.
      tick.value += 1
      list.settle()
      least.value = value
      #expect(list.visibleItems(Int.self) == [2, 3, 1].filter { $0 >= value })
    }
  }

  @Test func anOrderFollowsTheObservableValuesThatItReads() {
    struct Gauge { let dial: Dial }
    let (query, gauges) = (ListQuery<Gauge>(), [1, 2, 3].map { Gauge(dial: Dial($0)) })
    query.order = [.ascending(\.dial.value)]
    _ = query.results(of: gauges)
    gauges[0].dial.value = 9
    #expect(query.results(of: gauges).map(\.dial.value) == [2, 3, 9])
  }

  @Test func instancesThatChangeInPlaceAreReadAgain() {
    final class Box: Identifiable {
      var value: Int
      init(_ value: Int) { self.value = value }
    }
    let boxes = [1, 2, 3].map(Box.init)
    let (query, erased, nested) = (ListQuery<Box>(), ListQuery<Any>(), ListQuery<OutlineRow<Box>>())
    let rows = Outline(boxes) { _ in [] }.rows
    (query.order, nested.order) = ([.ascending(\.value)], [.ascending(\.node.value)])
    erased.filter = { ($0 as? Box)?.value != 9 }
    for value in [1, 9] {
      boxes[0].value = value
      #expect(query.results(of: boxes).map(\.value) == [value, 2, 3].sorted())
      #expect(nested.results(of: rows).map(\.node.value) == [value, 2, 3].sorted())
      #expect(erased.results(of: boxes as [Any]).count == (value == 9 ? 2 : 3))
    }
  }

  @Test func reloadReadsWhatCannotBeObserved() {
    let query = ListQuery<Int>()
    var least = 2
    query.filter = { $0 >= least }
    list.observe(animated: false) { ListSection("s", items: query.results(of: [2, 3, 1])) }
    list.settle()
    least = 3
    query.reload()
    #expect(list.visibleItems(Int.self) == [3])
  }

  @Test func aFilterMayUseItsOwnQuery() {
    let query = ListQuery<Int>()
    query.filter = { [unowned query] number in
      if number == 3 { query.order = [.descending(\.self)] }
      return query.filter != nil && number > 1
    }
    _ = query.results(of: 1...3)
    #expect(query.results(of: 1...3) == [3, 2])
  }
}
