import Foundation
import Listwright
import SeededRandom

/// An item with every awkward kind of key. Its `==` looks only at the id, as many apps' do, and ids repeat.
struct Stock: Identifiable, Equatable, Sendable {
  enum Grade: Comparable, CaseIterable { case poor, fair, good }

  var id: Int
  var isFlagged = false
  var name = ""
  var price = 0.0
  var count: Int?
  var note: String?
  var grade = Grade.fair
  /// No two values of one test share this.
  var serial = 0

  static func == (left: Stock, right: Stock) -> Bool { left.id == right.id }

  static let words = [
    "", "a", "A", "ä", "b", "lib2", "lib10", "lib02", "Lib2", "ß", "ss", "st", "a b", "a-b", "猫", "Я",
  ]

  static func random(serial: Int, using random: inout SeededRandom) -> Stock {
    func one<Value>(of values: [Value]) -> Value { values.randomElement(using: &random)! }
    return Stock(
      id: one(of: [serial, serial, 0]), isFlagged: one(of: [true, false]),
      name: one(of: words) + one(of: ["", "", "1"]),
      price: one(of: [.nan, -.infinity, -2.5, -0.0, 0, 1, 7.25, .infinity, Double(serial)]),
      count: one(of: [nil, .min, -1, 0, 3, .max, serial]), note: one(of: [nil] + words),
      grade: one(of: Grade.allCases),
      serial: serial)
  }
}

/// A key for the query, beside the same order written out plainly.
struct PlainOrder {
  var order: ListOrder<Stock>
  var precedes: (Stock, Stock) -> Bool

  static func natural(_ first: String, _ second: String) -> Bool {
    first.localizedStandardCompare(second) == .orderedAscending
  }

  static var all: [PlainOrder] {
    let ascending = [
      PlainOrder(order: .ascending(\.name)) { natural($0.name, $1.name) },
      PlainOrder(order: .ascending(\.price)) { !$1.price.isNaN && ($0.price.isNaN || $0.price < $1.price) },
      PlainOrder(order: .ascending(\.count)) { first, second in
        second.count.map { end in first.count.map { $0 < end } ?? true } ?? false
      },
      PlainOrder(order: .ascending(\.note)) { first, second in
        second.note.map { end in first.note.map { natural($0, end) } ?? true } ?? false
      },
      PlainOrder(order: .ascending(\.grade)) { $0.grade < $1.grade },
      PlainOrder(order: .using(KeyPathComparator(\.id))) { $0.id < $1.id },
    ]
    return ascending
      + ascending.map { plain in PlainOrder(order: plain.order.reversed) { plain.precedes($1, $0) } }
  }
}

extension Sequence<Stock> {
  var serials: [Int] { map(\.serial) }

  /// The standard library's sort is stable.
  func sorted(by orders: [PlainOrder]) -> [Stock] {
    orders.reversed().reduce(Array(self)) { $0.sorted(by: $1.precedes) }
  }
}

/// A comparator that counts its calls, and can be made to wait or to answer at random.
final class Judge: SortComparator, @unchecked Sendable {
  private let lock = NSCondition()
  private var (counted, isHeld, dice): (Int, Bool, SeededRandom?) = (0, false, nil)
  private(set) var wasOffMainThread = false
  var order = SortOrder.forward

  init(answeringBy dice: SeededRandom? = nil) { self.dice = dice }

  var calls: Int { lock.withLock { counted } }

  /// Makes calls off the main thread wait, or lets them go on.
  func hold(_ holds: Bool) {
    lock.withLock { isHeld = holds }
    lock.broadcast()
  }

  func compare(_ first: Stock, _ second: Stock) -> ComparisonResult {
    lock.withLock {
      counted += 1
      if !Thread.isMainThread { wasOffMainThread = true }
      while isHeld && !Thread.isMainThread { lock.wait() }
      let difference = dice == nil ? (first.price - second.price) : Double(Int(dice!.next() % 3) - 1)
      return difference < 0 ? .orderedAscending : difference > 0 ? .orderedDescending : .orderedSame
    }
  }

  static func == (left: Judge, right: Judge) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension ListArray<Stock> {
  /// Items whose prices are all different, in no order.
  static func priced(_ count: Int) -> ListArray {
    ListArray(
      (0..<count).map {
        Stock(
          id: $0, name: "Stock number \($0), of many", price: Double($0 * 7_919 % count), count: $0 % 10,
          serial: $0)
      })
  }
}
