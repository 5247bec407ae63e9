import LayoutDice
import Testing

@testable import ListwrightLayout

struct SparseSumsTests {
  private func filled(count: Int, _ dice: Dice) -> (sums: SparseSums, plain: [Int]) {
    var sums = SparseSums(count: count)
    var plain = [Int](repeating: 0, count: count)
    for _ in 0..<dice.pick(0, 3, 300) {
      let (index, value) = (dice.int(0...(count - 1)), dice.int(0...99))
      (sums[index], plain[index]) = (value, value)
    }
    return (sums, plain)
  }

  @Test(arguments: [1, 127, 128, 129, 2_048, 2_049, 33_000])
  func sumsAndSearchesAgreeWithAPlainArray(count: Int) {
    for seed in 0..<6 {
      let dice = Dice(seed: seed)
      let (sums, plain) = filled(count: count, dice)
      let before = plain.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1) }
      #expect(sums.sum(before: count) == before[count])
      for _ in 0..<30 {
        let index = dice.int(0...(count - 1))
        #expect([sums[index], sums.sum(before: index)] == [plain[index], before[index]])
        let found = sums.lastIndex { $0 + $1 <= index + before[index] }
        #expect([found.index, found.sum] == [index, before[index]])
      }
    }
  }

  @Test(arguments: [5, 300, 5_000])
  func valuesFollowTheirItemsThroughAnUpdate(count: Int) {
    for seed in 0..<10 {
      let dice = Dice(seed: seed)
      let (sums, plain) = filled(count: count, dice)
      let (newCount, surviving) = dice.update(count: count)
      var expected = [Int](repeating: 0, count: newCount)
      for run in surviving {
        expected[run.new..<(run.new + run.count)] = plain[run.old..<(run.old + run.count)]
      }
      let carried = sums.reindexed(by: surviving, count: newCount)
      #expect((0..<newCount).map { carried[$0] } == expected)
      #expect(carried.sum(before: newCount / 2) == expected[..<(newCount / 2)].reduce(0, +))
    }
  }

  @Test(arguments: [1, 3])
  func aMeasuredRowTakesAtMostTwelveBytes(columns: Int) throws {
    let laid = Laid(.grid(columns: columns), count: 20_000)
    for item in 0..<20_000 { laid.measure(item, height: Double(50 + item % 7)) }
    let section = try #require(laid.geometry as? ArrangedSection<RowArrangement<EvenRows>>)
    #expect((20_000...(12 * 20_000)).contains(section.items.byteCount))
  }
}
