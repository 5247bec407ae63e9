import SeededRandom
import Testing

@testable import ListwrightDiff

struct IndexMatchTests {
  private func match<ID: Hashable>(_ old: [ID], _ new: [ID]) -> IndexMatch {
    IndexMatch(oldCount: old.count, newCount: new.count, oldID: { old[$0] }, newID: { new[$0] })
  }

  private func agreesWithTheModel(_ old: [Int], _ new: [Int]) -> Bool {
    let match = match(old, new)
    let model = NaiveMatch(old, new)
    var targets = [Int?](repeating: nil, count: old.count)
    for case (let index, let source?) in model.sources.enumerated() { targets[source] = index }
    let still = match.runs.filter { !$0.isMoved }
    let chain = (still.flatMap(\.oldRange).count, still.filter { $0.old == $0.new }.flatMap(\.oldRange).count)
    return new.indices.map(match.oldIndex(ofNew:)) == model.sources
      && old.indices.map(match.newIndex(ofOld:)) == targets
      && Array(match.removed.joined()) == old.indices.filter { targets[$0] == nil }
      && Array(match.inserted.joined()) == new.indices.filter { model.sources[$0] == nil }
      && match.isIdentity == (old == new)
      && chain == model.bestChain
      && zip(still, still.dropFirst()).allSatisfy { $0.old < $1.old }
      && match.runs.allSatisfy { $0.count > 0 }
      && zip(match.runs, match.runs.dropFirst()).allSatisfy {
        $0.old + $0.count != $1.old || $0.new + $0.count != $1.new
      }
  }

  @Test func everySmallPairWithRepeatsAgreesWithTheModel() {
    let all = Sequences.all(ids: 3, length: 4)
    for old in all { #expect(all.filter { !agreesWithTheModel(old, $0) } == [], "from \(old)") }
  }

  @Test func seededPairsAgreeWithTheModel() {
    for seed in 0..<210 {
      let (old, new) = Sequences.pair(seed: seed, count: seed % 2 == 0 ? 20 : 100)
      #expect(agreesWithTheModel(old, new), "seed \(seed)")
    }
  }

  @Test func walkingAndHashingGiveTheSameRuns() {
    var walks = 0
    var refusals = 0
    for seed in 0..<2_000 {
      let (old, new) = Sequences.pair(seed: seed, count: 12)
      var walked = RunBuilder()
      var hashed = RunBuilder()
      hashed.addByHashing(old.indices, new.indices, oldID: { old[$0] }, newID: { new[$0] })
      if walked.addByWalking(old.indices, new.indices, oldID: { old[$0] }, newID: { new[$0] }) {
        walks += 1
        #expect(walked.finish() == hashed.finish(), "seed \(seed)")
      } else {
        refusals += 1
        #expect(walked.finish() == [])
      }
    }
    #expect(walks > 500 && refusals > 500)
  }

  @Test(arguments: [Int.max, 600, 40])
  func shuffledAndOrderlyStretchesAgreeWithTheModel(ids: Int) {
    var random = SeededRandom(seed: ids)
    let block = RunBuilder.blockLength
    let old = (0..<5 * block).map { _ in Int.random(in: 0..<ids, using: &random) }
    var new = old.map { $0 % 11 == 0 ? -$0 : $0 }
    new[..<(2 * block)].shuffle(using: &random)
    new[(4 * block - 9)...].shuffle(using: &random)
    #expect(agreesWithTheModel(old, new))
  }

  @Test func intIDsMatchAsOtherIDsDo() {
    for seed in 0..<21 {
      let (old, new) = Sequences.pair(seed: seed, count: 600)
      let runs = match(old, new).runs
      #expect(runs == match(old.map(String.init), new.map(String.init)).runs, "seed \(seed)")
    }
    let mixed: [AnyHashable] = [1, 2.0, 3 as UInt8, "four", 5, 6, 7, 8]
    let others: [AnyHashable] = [8.0, 7.0, 6.0, 5.0, "four", 3, 2, 1.0]
    #expect(match(mixed, others).runs.count == 8)
  }

  @Test(arguments: [0, 1, 10, 20, 32, 50])
  func regularIntIDsSpreadOverATable(shift: Int) {
    let hasher = IDHasher(for: Int.self)
    // Random hashes fill about 63% of as many slots.
    #expect(Set((0..<4_096).map { hasher.hash($0 << shift) & 4_095 }).count > 2_300)
  }

  @Test func idsThatAllCollideStillMatch() {
    struct Colliding: Hashable {
      let value: Int
      func hash(into hasher: inout Hasher) {}
    }
    let (old, new) = (Array(0..<600), Array((100..<700).reversed()))
    #expect(match(old.map(Colliding.init), new.map(Colliding.init)).runs == match(old, new).runs)
  }

  @Test func pastTheLimitOnlyTheCommonEndsAreMatched() {
    let count = OccurrenceTable<Int>.limit + 2
    let match = IndexMatch(oldCount: count, newCount: 3, oldID: { $0 }, newID: { [0, 5, 4][$0] })
    #expect(match.runs == [.init(old: 0, new: 0, count: 1)])
  }

  @Test func aReversalLeavesTheMiddleItemStill() {
    #expect(match([1, 2, 3], [3, 2, 1]).runs.map(\.isMoved) == [true, false, true])
  }

  @Test func theShorterOfTwoLongBlocksMoves() {
    let runs = match(Array(0..<1_000), Array(600..<1_000) + Array(0..<600)).runs
    #expect(
      runs == [.init(old: 600, new: 0, count: 400, isMoved: true), .init(old: 0, new: 400, count: 600)])
  }

  @Test func positionsOutOfRangeMatchNothing() {
    let match = IndexMatch(identity: 3)
    for index in [Int.min, -1, 3, Int.max] {
      #expect(match.newIndex(ofOld: index) == nil && match.oldIndex(ofNew: index) == nil)
    }
    #expect(IndexMatch(identity: -1).isIdentity)
    #expect(IndexMatch(oldCount: 2, newCount: 2).removed == [0..<2])
    #expect(!IndexMatch(oldCount: 2, newCount: 2).isIdentity)
  }

  @Test func aFirstDisplayReadsNoID() {
    var reads = 0
    let read = { (index: Int) in
      reads += 1
      return index
    }
    #expect(IndexMatch(oldCount: 0, newCount: .max, oldID: read, newID: read).inserted == [0..<Int.max])
    #expect(reads == 0)
  }

  @Test func aSimpleEditHashesNothing() {
    let edits: [[Range<Int>]] = [
      [-50..<1_000], [0..<1_050], [1..<1_000, 0..<1], [0..<400, 600..<1_000], [-1..<999],
    ]
    for edit in edits {
      let work = IDWork()
      let match = match((0..<1_000).map { CountedID($0, work) }, edit.joined().map { CountedID($0, work) })
      #expect(work.hashes == 0, "\(edit)")
      #expect(match.runs.count == edit.count)
    }
  }

  @Test(arguments: [7, Double.nan])
  func oneIDRepeatedThroughoutTakesLinearWork(id: Double) {
    let work = IDWork()
    let old = [1] + Array(repeating: id, count: 2_000) + [2]
    let new = (0..<2_000).flatMap { [id, Double(10 + $0)] }
    let match = match(old.map { CountedID($0, work) }, new.map { CountedID($0, work) })
    #expect(match.runs.count == (id.isNaN ? 0 : 2_000))
    #expect(work.hashes + work.comparisons < 4 * (old.count + new.count))
  }
}

/// An id that counts what is done with it.
private struct CountedID<Value: Hashable>: Hashable {
  let value: Value
  let work: IDWork

  init(_ value: Value, _ work: IDWork) {
    self.value = value
    self.work = work
  }

  static func == (left: Self, right: Self) -> Bool {
    left.work.comparisons += 1
    return left.value == right.value
  }

  func hash(into hasher: inout Hasher) {
    work.hashes += 1
    hasher.combine(value)
  }
}

private final class IDWork {
  var hashes = 0
  var comparisons = 0
}
