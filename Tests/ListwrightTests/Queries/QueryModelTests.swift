import Foundation
import Listwright
import SeededRandom
import Testing
import Waiting

/// Compares every step with `filter` and `sorted` on a plain array.
@MainActor
struct QueryModelTests {
  static let filters: [@Sendable (Stock) -> Bool] = [
    { $0.isFlagged }, { $0.price > 0 }, { $0.note == nil }, { _ in false }, { _ in true },
  ]

  /// The items, as the plain array and as what the query is given.
  struct Items {
    var random: SeededRandom
    var plain: [Stock] = []
    var pieces: ListArray<Stock> = []
    var serial = 0

    mutating func roll(_ range: Range<Int>) -> Int { Int.random(in: range, using: &random) }

    mutating func fresh(_ count: Int) -> [Stock] {
      serial += count
      return (serial - count..<serial).map { Stock.random(serial: $0, using: &random) }
    }

    mutating func replace(_ range: Range<Int>, with new: [Stock]) {
      plain.replaceSubrange(range, with: new)
      pieces.replaceSubrange(range, with: new)
    }

    mutating func edit() {
      let start = [0, plain.count, roll(0..<plain.count + 1), roll(0..<plain.count + 1)][roll(0..<4)]
      let range = start..<min(start + [1, 1, 1, 4, 25][roll(0..<5)], plain.count)
      switch roll(0..<7) {
      case 0: replace(range, with: [])
      case 1: replace(start..<start, with: fresh([1, 1, 4, 25][roll(0..<4)]))
      case 2: replace(range, with: fresh(roll(0..<5)))
      case 3:
        let moved = Array(plain[range])
        replace(range, with: [])
        let place = roll(0..<plain.count + 1)
        replace(place..<place, with: moved)
      case 4: replace(start..<start, with: Array(plain[range].prefix(2)))
      default:
        // The keys stay, and only what the filter or the cell reads changes.
        let others = fresh(range.count)
        replace(
          range,
          with: zip(plain[range], others).map { old, other in
            var item = old
            (item.isFlagged, item.serial) = (other.isFlagged, other.serial)
            return item
          })
      }
    }
  }

  @Test(arguments: 0..<24) func everyStepGivesWhatAPlainArrayDoes(seed: Int) async {
    var items = Items(random: SeededRandom(seed: seed))
    items.replace(0..<0, with: items.fresh([0, 3, 40, 300][seed % 4]))
    let query = ListQuery<Stock>()
    var (orders, filter): ([PlainOrder], (@Sendable (Stock) -> Bool)?) = ([], nil)
    for step in 0..<40 {
      let isInBackground = items.roll(0..<3) == 0
      for _ in 0..<items.roll(1..<4) {
        switch items.roll(0..<12) {
        case 0:
          orders = (0..<items.roll(0..<4)).map { _ in PlainOrder.all[items.roll(0..<12)] }
          if isInBackground {
            query.sortInBackground(orders.map(\.order))
          } else {
            query.order = orders.map(\.order)
          }
        case 1:
          filter = ([nil] + Self.filters)[items.roll(0..<6)]
          if isInBackground { query.filterInBackground(filter) } else { query.filter = filter }
        case 2 where step % 5 == 0: items.replace(items.plain.indices, with: items.plain.reversed())
        default: items.edit()
        }
      }
      let source: any Collection<Stock> = seed % 3 == 0 ? items.plain : items.pieces
      if query.isWorking { _ = query.results(of: source) }
      #expect(await eventually { !query.isWorking })
      let expected = items.plain.filter(filter ?? { _ in true }).sorted(by: orders)
      let reads = seed < 8 ? 0 : items.roll(0..<5)
      if reads < 3 { #expect(query.results(of: source).serials == expected.serials, "step \(step)") }
      if reads == 4 {
        let groups = query.groups(of: source, by: \.grade)
        #expect(groups.map(\.key) == Set(expected.map(\.grade)).sorted())
        #expect(
          groups.map(\.items.serials)
            == groups.map { group in expected.filter { $0.grade == group.key }.serials })
      } else if reads > 0 {
        let groups = query.groups(of: source, by: \.note)
        let notes = Set(expected.compactMap(\.note)).sorted(by: PlainOrder.natural)
        #expect(groups.map(\.key) == (expected.contains { $0.note == nil } ? [nil] : []) + notes)
        #expect(
          groups.map(\.items.serials)
            == groups.map { group in expected.filter { $0.note == group.key }.serials })
      }
    }
  }

  @Test func thousandsOfRowsThatComeAndGoAtOnePlaceStayInOrder() {
    let query = ListQuery<Int>()
    (query.order, query.filter) = ([.descending(\.self)], { $0 % 3 > 0 })
    var numbers = ListArray(0..<1_500)
    for step in 0..<200 {
      numbers.insert(contentsOf: (0..<20).map { 10_000 + step * 20 + $0 }, at: step < 100 ? numbers.count : 5)
      numbers.removeFirst(step < 100 ? 25 : 0)
      #expect(Array(query.results(of: numbers)) == numbers.filter { $0 % 3 > 0 }.sorted(by: >))
    }
  }

  @Test(arguments: 0..<6) func aComparatorThatContradictsItselfLosesNoRow(seed: Int) {
    var items = Items(random: SeededRandom(seed: seed))
    items.replace(0..<0, with: items.fresh(400))
    let query = ListQuery<Stock>()
    (query.order, query.filter) = ([.using(Judge(answeringBy: SeededRandom(seed: seed)))], \.isFlagged)
    for _ in 0..<40 {
      items.edit()
      let expected = items.plain.filter(\.isFlagged).serials.sorted()
      #expect(query.results(of: items.pieces).serials.sorted() == expected)
      #expect(query.groups(of: items.pieces, by: \.fickleKey).flatMap(\.items.serials).sorted() == expected)
    }
  }

  func texts(madeOf parts: [String]) -> [Stock] {
    var random = SeededRandom(seed: parts.count)
    return (0..<1_500).map { serial in
      let name = (0..<Int.random(in: 1...4, using: &random)).map { _ in parts.randomElement(using: &random)! }
      return Stock(id: serial, name: name.joined(), serial: serial)
    }
  }

  @Test(arguments: [
    ["", "a", "A", "ä", "b", "lib2", "lib10", "lib02", "Lib2", "a b", "a-b", "_"],
    ["0", "007", "9", "12345678901234567890123", "x", "."],
    ["é", "É", "e\u{301}", "e", "Öse", "ose", " ", "猫", "👩‍🔬"],
    ["a", "b", "猫", "犬", "Я", "я", "2", "10", " "],
  ])
  func manyTextsSortExactlyAsFoundationSortsThem(parts: [String]) {
    let (query, items) = (ListQuery<Stock>(), texts(madeOf: parts))
    for plain in [PlainOrder.all[0], PlainOrder.all[6]] {
      query.order = [plain.order]
      #expect(query.results(of: items).serials == items.sorted(by: [plain]).serials)
    }
  }

  /// On Linux it puts "äß" before "aЯ" and also after it, so these texts have no one order.
  @Test func textsOnWhichFoundationContradictsItselfAreAllKept() {
    let query = ListQuery<Stock>()
    query.order = [.ascending(\.name)]
    let items = texts(madeOf: ["a", "ä", "ß", "ss", "Я", "Æ", "\u{200D}", "٣", "ｂ", "\0", "12"])
    #expect(query.results(of: items).serials.sorted() == items.serials)
  }

  @Test func everyKindOfNumberSortsByItsValue() {
    func check<Value: Comparable & Sendable>(_ ascending: [Value]) {
      let query = ListQuery<Value>()
      query.order = [.ascending(\.self)]
      let many = (0..<100).flatMap { _ in ascending.reversed() }
      #expect(Array(query.results(of: many)) == many.sorted())
    }
    check([Int8.min, -1, 0, .max])
    check([UInt64.min, 1, 1 << 63, .max])
    check([Int64.min, -1, 0, 1 << 40, .max])
    check([-Float.infinity, -1, -.leastNonzeroMagnitude, 0, 0.5, .infinity])
    check([Date.distantPast, Date(timeIntervalSince1970: 0), .distantFuture])
    check([Decimal(-1), Decimal(string: "0.1")!, 10])
  }

  @Test func keysThatAreEqualOrNotANumberMakeOneGroup() {
    let items = zip(0..., [("\u{E9}", Double.nan), ("f", 0), ("e\u{301}", -0.0), ("\u{E9}", .nan)]).map {
      Stock(id: $0, name: $1.0, price: $1.1, serial: $0)
    }
    let query = ListQuery<Stock>()
    #expect(query.groups(of: items, by: \.name).map(\.items.serials) == [[0, 2, 3], [1]])
    #expect(query.groups(of: items, by: \.price).map(\.items.serials) == [[0, 3], [1, 2]])
  }
}

extension Stock {
  /// Each value is less than the next, round a circle.
  struct Circular: Comparable {
    let value: Int
    static func < (left: Circular, right: Circular) -> Bool { (left.value + 1) % 3 == right.value }
  }

  fileprivate var fickleKey: Circular { Circular(value: serial % 3) }
}
