import Foundation
import ListwrightDiff

extension BenchmarkGroup {
  static let diff: BenchmarkGroup = BenchmarkGroup(name: "diff", title: "ItemChanges, 100,000 Int ids") {
    report in
    let old: [Item<Int>] = (0..<Baseline.count).map { Item(id: $0) }
    for edit in Edit.allCases {
      let new: [Item<Int>] = edit.apply(count: old.count)
      report.time(edit.rawValue, timeDiff(from: old, to: new, report), target: edit.target)
      if edit == .rotate {
        report.value(
          "\(edit.rawValue), moves", Double(ItemChanges(from: old, to: new).moves.count), unit: "", target: 1)
      }
    }
    timeRepeats(count: old.count, target: Edit.shuffle.target, report)

    let shuffled: [Item<Int>] = Edit.shuffle.apply(count: old.count)
    let allocations: Int? = Heap.allocations { ItemChanges(from: old, to: shuffled) }
    let bytes: Int? = Heap.bytes { ItemChanges(from: old, to: shuffled) }
    report.value("full shuffle, heap allocations", allocations.map(Double.init), unit: "")
    report.value("full shuffle, result per item", bytes.map { Double($0) / Double(old.count) }, unit: "bytes")
  }

  static let diffIDs: BenchmarkGroup = BenchmarkGroup(
    name: "diff-ids", title: "ItemChanges, 100,000 other ids, against the baseline taken with those ids"
  ) { report in
    let uuids: [UUID] = (0..<2 * Baseline.count).map { _ in UUID() }
    timeEdits("UUID", report) { uuids[$0] }
    // Too long to be stored inline, and made anew for each side, as ids decoded from two responses are.
    timeEdits("String", report) { "message-identifier-\($0)" }
  }

  /// The standard library's time and memory grow with the square of the edits, so the collections are short.
  static let diffPeer: BenchmarkGroup = BenchmarkGroup(
    name: "diff-peer", title: "ItemChanges, 5,000 Int ids, against Swift's difference(from:) with moves"
  ) { report in
    let old: [Item<Int>] = (0..<5_000).map { Item(id: $0) }
    for edit in Edit.allCases {
      let new: [Item<Int>] = edit.apply(count: old.count)
      let (oldIDs, newIDs) = (old.map(\.id), new.map(\.id))
      let peer: Double = Stopwatch().best { newIDs.difference(from: oldIDs).inferringMoves() }
      report.time(edit.rawValue, timeDiff(from: old, to: new, report), over: peer)
    }
  }

  static let diffMillion: BenchmarkGroup = BenchmarkGroup(
    name: "diff-million", title: "ItemChanges, 1,000,000 Int ids, with the targets grown by n log n"
  ) { report in
    let old: [Item<Int>] = (0..<1_000_000).map { Item(id: $0) }
    let growth: Double = 10 * log(Double(old.count)) / log(Double(Baseline.count))
    report.time("the baseline's own work", Baseline.measure(ids: old.map(\.id)))
    for edit in Edit.allCases {
      let seconds: Double = timeDiff(from: old, to: edit.apply(count: old.count), report)
      report.time(edit.rawValue, seconds, target: edit.target * growth)
    }
    timeRepeats(count: old.count, target: Edit.shuffle.target * growth, report)
  }

  private static func timeEdits<ID: Hashable>(_ name: String, _ report: Report, id: (Int) -> ID) {
    let old: [Item<ID>] = (0..<Baseline.count).map { Item(id: id($0)) }
    let baseline: Double = Baseline.measure(ids: old.map(\.id))
    report.time("\(name): the baseline's own work", baseline)
    for edit in Edit.allCases {
      let new: [Item<ID>] = edit.apply(count: old.count).map { Item(id: id($0.id), value: $0.value) }
      let seconds: Double = timeDiff(from: old, to: new, report)
      // No edit may cost more than the bound on the one that takes n log n.
      report.time("\(name): \(edit.rawValue)", seconds, over: baseline, target: Edit.shuffle.target)
    }
  }

  private static func timeRepeats(count: Int, target: Double, _ report: Report) {
    let old: [Item<Int>] = (0..<count).map { Item(id: 0, value: $0) }
    report.time("all ids equal", timeDiff(from: old, to: old.reversed(), report), target: target)
    // Other ids at the ends and between leave nothing to trim, so every repeat goes through the table.
    let new: [Item<Int>] = (0...count).map { Item(id: $0.isMultiple(of: 10) ? $0 + 1 : 0) }
    report.time("all ids equal, 10% replaced", timeDiff(from: old, to: new, report), target: target)
  }

  private static func timeDiff<ID>(from old: [Item<ID>], to new: [Item<ID>], _ report: Report) -> Double {
    report.require(ItemChanges(from: old, to: new).turn(old, into: new), "the changes to give the new items")
    return Stopwatch().best { ItemChanges(from: old, to: new) }
  }
}

extension ItemChanges {
  fileprivate func turn<ID>(_ old: [Item<ID>], into new: [Item<ID>]) -> Bool {
    var rest: [Item<ID>?] = old
    var placed: [Item<ID>?] = Array(repeating: nil, count: new.count)
    for update in updates { rest[update.from] = new[update.to] }
    for index in removals { rest[index] = nil }
    for index in insertions { placed[index] = new[index] }
    for move in moves { placed[move.to] = rest[move.from].take() }
    var still: ArraySlice<Item<ID>> = rest.compactMap { $0 }[...]
    return placed.map { $0 ?? still.popFirst() } == new && still.isEmpty
  }
}
