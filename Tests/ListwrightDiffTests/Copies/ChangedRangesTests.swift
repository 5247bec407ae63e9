import ListwrightDiff
import SeededRandom
import Testing

struct ChangedRangesTests {
  /// It has padding after each flag, text on the heap, and an enum with unused bytes.
  struct Padded: Equatable {
    enum Mark: Equatable {
      case none
      case short(UInt8)
      case long(String)
    }

    var isOdd: Bool
    var text: String
    var isSmall: Bool
    var mark: Mark

    init(_ number: Int) {
      (isOdd, text, isSmall) = (
        number % 2 == 1, "A text that is too long to be inline, \(number)", number < 9
      )
      mark = [.none, .short(7), .long(text)][number % 3]
    }
  }

  func replaying<Element>(_ changes: ChangedRanges, from old: [Element], to new: [Element]) -> [Element] {
    var replayed = old
    for pair in changes.pairs {
      replayed.replaceSubrange(
        pair.new.lowerBound..<pair.new.lowerBound + pair.old.count, with: new[pair.new])
    }
    return replayed
  }

  @Test(arguments: 0..<30) func replayingTheRangesGivesTheNewArray(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let kinds = [3, 1_000_000][seed % 2]
    var pieces = ListArray((0..<seed * 40).map { _ in Int.random(in: 0..<kinds, using: &random) })
    for _ in 0..<20 {
      let old = pieces
      for _ in 0..<Int.random(in: 0...5, using: &random) {
        let start = Int.random(in: 0...pieces.count, using: &random)
        let range = start..<min(start + [0, 1, 3, 150].randomElement(using: &random)!, pieces.count)
        let fresh = (0..<[0, 1, 2, 90].randomElement(using: &random)!).map { _ in
          Int.random(in: 0..<kinds, using: &random)
        }
        if Int.random(in: 0..<8, using: &random) == 0 {
          pieces = ListArray(pieces[start...]) + ListArray(pieces[..<start])
        } else {
          pieces.replaceSubrange(range, with: fresh)
        }
      }
      let (before, after) = (Array(old), Array(pieces))
      for changes in [ChangedRanges(from: old, to: pieces), ChangedRanges(from: before, to: after)] {
        #expect(replaying(try #require(changes), from: before, to: after) == after)
      }
    }
  }

  @Test func onlyTheEditedElementsAreReportedWhateverThePaddingHolds() {
    func edit(_ rows: inout some RangeReplaceableCollection<Padded> & MutableCollection) {
      rows[rows.index(rows.startIndex, offsetBy: 900)].text = "changed"
      rows.remove(at: rows.index(rows.startIndex, offsetBy: 500))
      rows.insert(
        contentsOf: (2_000..<2_070).map(Padded.init), at: rows.index(rows.startIndex, offsetBy: 100))
      rows.removeFirst(16)
    }
    let old = (0..<1_000).map(Padded.init)
    let oldPieces = ListArray(old)
    var (new, newPieces) = (old, oldPieces)
    edit(&new)
    edit(&newPieces)
    for changes in [ChangedRanges(from: old, to: new), ChangedRanges(from: oldPieces, to: newPieces)] {
      #expect(changes?.pairs.map(\.old) == [0..<16, 100..<100, 500..<501, 900..<901])
      #expect(changes?.pairs.map(\.new) == [0..<0, 84..<154, 554..<554, 953..<954])
    }
  }

  @Test func aChangeThatEqualityOverlooksIsReported() {
    let changes = ChangedRanges(from: ["a", "\u{E9}", "c"], to: ["a", "e\u{301}", "c"])
    #expect(changes?.pairs.map(\.new) == [1..<2])
    #expect(ChangedRanges(from: [Double.nan], to: [Double.nan])?.pairs.isEmpty == true)
    #expect(ChangedRanges(from: [(), ()], to: [()])?.pairs.map(\.old) == [1..<2])
  }

  @Test func pastTheLimitThereIsNoAnswer() {
    let old = Array(0..<100)
    let new = old.map { $0 % 10 == 0 ? -$0 - 1 : $0 }
    #expect(ChangedRanges(from: old, to: new, limit: 10)?.pairs.count == 10)
    #expect(ChangedRanges(from: old, to: new, limit: 9) == nil)
    #expect(
      ChangedRanges(from: old, to: old, limit: 0) != nil
        && ChangedRanges(from: old, to: old, limit: -1) != nil)
    #expect(ChangedRanges(from: old, to: new, limit: -1) == nil)
  }
}
