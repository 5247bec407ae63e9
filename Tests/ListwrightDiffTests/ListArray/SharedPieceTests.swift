import Testing

@testable import ListwrightDiff

struct SharedPieceTests {
  private struct Line: Identifiable, Equatable {
    let id: Int
    var text: String = ""
  }

  private func sources(of match: IndexMatch) -> [Int?] {
    var sources = [Int?](repeating: nil, count: match.newCount)
    for run in match.runs { sources.replaceSubrange(run.newRange, with: run.oldRange.map { $0 }) }
    return sources
  }

  @Test(arguments: 0..<14) func theMatchIsTheNaiveOneAndWithRepeatsPairsAsMany(seed: Int) {
    var arrays = EditedArrays(seed: seed, repeats: seed >= 7)
    for step in 0..<12 {
      let old = arrays
      for _ in 0...step % 3 { arrays.edit() }
      let found = sources(of: IndexMatch(from: old.list, to: arrays.list) { $0 })
      let naive = NaiveMatch(old.plain, arrays.plain).sources
      if seed < 7 { #expect(found == naive, "step \(step)") }
      let paired = found.compactMap { $0 }
      #expect(Set(paired).count == paired.count && paired.count == naive.count { $0 != nil }, "step \(step)")
      #expect(
        zip(found, arrays.plain).allSatisfy { source, id in source.map { old.plain[$0] == id } ?? true })
    }
  }

  @Test func aPieceThatOccursTwiceIsPairedOnce() {
    let once = ListArray(0..<2_048)
    #expect(IndexMatch(from: once, to: once + once) { $0 }.inserted == [2_048..<4_096])
    #expect(IndexMatch(from: once + once, to: once) { $0 }.removed == [2_048..<4_096])
  }

  @Test func aCappedLogOfRepeatedLinesMovesNone() {
    let old = ListArray((0..<5_000).map { $0 % 3 })
    let new = ListArray(old.dropFirst(16)) + [7, 8]
    #expect(IndexMatch(from: old, to: new) { $0 }.runs == [IndexMatch.Run(old: 16, new: 0, count: 4_984)])
  }

  @Test(arguments: [10_000, 300_000]) func anEditReadsAFewHundredIDsWhateverTheLength(count: Int) {
    let old = ListArray(0..<count)
    let edits: [(inout ListArray<Int>) -> Void] = [
      { $0.append(-1) }, { $0.removeFirst(16) }, { $0[count / 3] = -2 }, { $0.insert(-3, at: count / 2) },
      { $0.removeLast(count / 4) }, { $0.swapAt(1_000, 5_000) },
    ]
    func reads(to new: ListArray<Int>) -> Int {
      var reads = 0
      _ = IndexMatch(from: old, to: new) { (value: Int) -> Int in
        reads += 1
        return value
      }
      return reads
    }
    var cappedLog = old
    for edit in edits.prefix(2) { edit(&cappedLog) }
    #expect(reads(to: old) == 0 && reads(to: cappedLog) <= 600)
    var several = old
    for (index, edit) in edits.enumerated() {
      var new = old
      edit(&new)
      #expect(reads(to: new) <= 600, "edit \(index)")
      if index != 4 { edit(&several) }
    }
    #expect(reads(to: several) <= 2_000)
  }

  @Test func changesAreThoseOfArraysAndSharedContentIsNotCompared() {
    let old = ListArray((0..<20_000).map { Line(id: $0) })
    var new = old
    new.removeFirst(16)
    new[9_000].text += "token"
    new.append(new.remove(at: 500))
    new.append(Line(id: -1))
    let expected = ItemChanges(from: Array(old), to: Array(new))
    #expect(ItemChanges(from: old, to: new) == expected && expected.updates.count == 1)
    #expect(ItemChanges(from: old[...], to: new[...]) == expected)
    #expect(ItemChanges(from: old, to: new, id: \.id) { _, _ in false }.updates.count == 19_984)

    var comparisons = 0
    _ = ItemChanges.comparingPieces(old.root, new.root, skipsShared: true, id: \.id) {
      comparisons += 1
      return $0 == $1
    }
    #expect((1...600).contains(comparisons))
  }
}
