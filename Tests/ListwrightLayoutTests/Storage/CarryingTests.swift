import LayoutDice
import Testing

@testable import ListwrightLayout

struct CarryingTests {
  /// Where each node keeps its values or its children.
  private func storage(of node: SumNode) -> Set<Int> {
    let own =
      node.isLeaf
      ? node.values.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
      : node.children.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
    return node.children.reduce(into: [own]) { $0.formUnion(storage(of: $1)) }
  }

  private func measured(count: Int) -> SparseSums {
    var writer = SparseSums.Writer(count: count)
    for index in 0..<count { writer.append(1 + index % 9, at: index) }
    return writer.finish()
  }

  @Test(arguments: 0..<4) func longRunsKeepTheirValuesThroughManyEditsAndWrites(seed: Int) {
    let dice = Dice(seed: seed)
    var sums = seed < 2 ? measured(count: 12_000) : SparseSums(count: 12_000)
    var plain = (0..<sums.count).map { sums[$0] }
    for _ in 0..<40 {
      let start = dice.pick(0, dice.int(0...plain.count), plain.count)
      let (removed, added) = (min(dice.pick(0, 1, 16, 700), plain.count - start), dice.pick(0, 1, 16, 700))
      let rest = SurvivingRun(old: start + removed, new: start + added, count: plain.count - start - removed)
      plain.replaceSubrange(start..<start + removed, with: repeatElement(0, count: added))
      sums = sums.reindexed(by: [SurvivingRun(old: 0, new: 0, count: start), rest], count: plain.count)
      for _ in 0..<10 {
        let (index, value) = (dice.int(0...plain.count - 1), dice.int(0...99))
        (sums[index], plain[index]) = (value, value)
      }
      let index = dice.int(0...plain.count - 1)
      let before = plain[..<index].reduce(0, +)
      #expect(sums.count == plain.count && sums.sum(before: index) == before)
      #expect(sums.lastIndex { $0 + $1 <= index + before } == (index, before))
    }
    #expect(plain.indices.map { sums[$0] } == plain)
  }

  @Test func aCappedLogMakesAFewNodesAtEachUpdateAndStaysCompact() {
    let count = 100_000
    var sums = measured(count: count)
    for step in 0..<2_000 {
      let old = sums
      sums = old.reindexed(by: [SurvivingRun(old: 16, new: 0, count: count - 16)], count: count)
      for index in count - 16..<count { sums[index] = 5 }
      if step % 97 == 0 { #expect(storage(of: sums.root).subtracting(storage(of: old.root)).count <= 16) }
    }
    #expect(sums.root.height <= 4 && sums.byteCount <= 5 * count)
  }

  @Test(arguments: [0, 3, 4]) func aGridsRowsAreThoseOfOneMeasuredAfresh(dropped: Int) throws {
    let count = 9_001
    func height(of id: Int) -> Double { Double(20 + id * 7 % 61) }
    let old = Laid(.grid(columns: 3), count: count)
    for item in 0..<count { old.measure(item, height: height(of: item)) }
    let fresh = Laid(.grid(columns: 3), count: count + 5)
    var carried = try #require(fresh.geometry as? ArrangedSection<RowArrangement<EvenRows>>).items
    carried.copyMeasurements(
      from: try #require(old.geometry as? ArrangedSection<RowArrangement<EvenRows>>).items,
      surviving: [SurvivingRun(old: dropped, new: 0, count: count - dropped)])
    for item in 0..<count - dropped { fresh.measure(item, height: height(of: item + dropped)) }
    let expected = try #require(fresh.geometry as? ArrangedSection<RowArrangement<EvenRows>>).items
    #expect(
      (0..<count + 5).allSatisfy {
        carried.element(at: .item($0))?.frame == expected.element(at: .item($0))?.frame
      })
  }
}
