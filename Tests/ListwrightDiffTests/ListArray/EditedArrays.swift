import SeededRandom

@testable import ListwrightDiff

/// A `ListArray` and an `Array` that are given the same seeded edits.
struct EditedArrays {
  private(set) var list: ListArray<Int>
  private(set) var plain: [Int]
  private var random: SeededRandom
  private var nextValue: Int
  /// Whether edits may repeat values, and whole pieces too.
  private let repeats: Bool

  init(seed: Int, repeats: Bool) {
    self.repeats = repeats
    random = SeededRandom(seed: seed)
    nextValue = [0, 5, 64, 65, 1_024, 3_000, 17_000][seed % 7]
    plain = (0..<nextValue).map { repeats ? $0 % 50 : $0 }
    list = ListArray(plain)
  }

  mutating func edit() {
    let length = [0, 1, 1, 16, 70, 1_500][Int.random(in: 0..<6, using: &random)]
    let start = Int.random(in: 0...plain.count, using: &random)
    let range = start..<min(start + length, plain.count)
    let fresh = (nextValue..<nextValue + length).map { repeats ? $0 % 60 : $0 }
    nextValue += length
    let kind = Int.random(in: 0..<(repeats ? 12 : 11), using: &random)
    Self.edit(&list, kind: kind, range: range, fresh: fresh)
    Self.edit(&plain, kind: kind, range: range, fresh: fresh)
  }

  private static func edit<Values: RangeReplaceableCollection & MutableCollection & RandomAccessCollection>(
    _ values: inout Values, kind: Int, range: Range<Int>, fresh: [Int]
  ) where Values.Element == Int, Values.Index == Int {
    switch kind {
    case 0: values.append(contentsOf: fresh)
    case 1: values.removeFirst(range.count)
    case 2: values.removeLast(range.count)
    case 3: values.insert(contentsOf: fresh, at: range.lowerBound)
    case 4: values.removeSubrange(range)
    case 5: values.replaceSubrange(range, with: fresh.dropFirst(3))
    case 6: for value in fresh.prefix(100) { values.append(value) }
    case 7: for (index, value) in zip(range, fresh.prefix(3)) { values[index] = value }
    case 8: values[range.prefix(80)].reverse()
    case 9: values = Values(values[range.lowerBound...]) + values[..<range.lowerBound]
    case 10: values.removeAll { $0 % (fresh.count + 7) == 3 }
    default: values.insert(contentsOf: values[range], at: 0)
    }
  }
}

extension Piece {
  /// Whether the counts add up, every leaf is at one depth, and no piece is too full or too empty.
  var isBalanced: Bool {
    guard height > 0 else { return count == elements.count && count <= Self.leafCapacity }
    return (2...Self.branchCapacity).contains(children.count) && count == children.reduce(0) { $0 + $1.count }
      && children.allSatisfy { $0.height == height - 1 && $0.isHalfFull && $0.isBalanced }
  }
}
