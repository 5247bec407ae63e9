extension IndexMatch {
  /// Matches the positions that lie in pieces which two trees share, and reads no element.
  ///
  /// It goes down both trees a level at a time, and opens only the pieces without a partner. A piece that
  /// occurs more often in one tree than in the other is paired as a repeated id is.
  ///
  /// - Complexity: O(log *n*) for each edit between the trees, plus the pieces that only one of them has.
  @inlinable
  init<Element>(sharedBy old: Piece<Element>, and new: Piece<Element>) {
    typealias Level = [(piece: Piece<Element>, start: Int)]
    func opening(_ unmatched: [Range<Int>], of level: Level, height: Int) -> Level {
      var lower: Level = []
      for index in unmatched.joined() {
        var (piece, start) = level[index]
        // The root of the lower tree waits until the other has been opened down to its height.
        if piece.height < height { lower.append((piece, start)) }
        for child in piece.children where piece.height == height {
          lower.append((child, start))
          start += child.count
        }
      }
      return lower
    }

    var runs: [Run] = []
    var (olds, news): (Level, Level) = ([(old, 0)], [(new, 0)])
    for height in (0...max(old.height, new.height)).reversed() where !olds.isEmpty && !news.isEmpty {
      let match = IndexMatch(addresses: olds.map { $0.piece.address }, news.map { $0.piece.address })
      for run in match.runs {
        for (from, to) in zip(run.oldRange, run.newRange) {
          runs.append(Run(old: olds[from].start, new: news[to].start, count: news[to].piece.count))
        }
      }
      olds = opening(match.removed, of: olds, height: height)
      news = opening(match.inserted, of: news, height: height)
    }
    self.init(oldCount: old.count, newCount: new.count, joining: runs)
  }

  @usableFromInline
  init(addresses old: [Int], _ new: [Int]) {
    self.init(old, new) { $0 }
  }

  /// The match of only those positions that are matched with themselves.
  @usableFromInline
  var withoutShiftedRuns: IndexMatch {
    IndexMatch(oldCount: oldCount, newCount: newCount, joining: runs.filter { $0.old == $0.new })
  }

  /// Completes the match of the pieces that two trees share, by matching everything else by id.
  ///
  /// Each shared stretch first grows for as long as the ids beside it agree. So a row next to an edit stays
  /// with its neighbours even if its id repeats, wherever the boundaries of the pieces happen to be.
  @inlinable @inline(__always)
  func completed<Element, ID: Hashable>(
    from old: Piece<Element>, to new: Piece<Element>, id: (Element) -> ID
  ) -> IndexMatch {
    var (olds, news) = (PieceReader(old), PieceReader(new))
    let grown = growingRuns { id(olds.element(at: $0)) == id(news.element(at: $1)) }
    let (removed, inserted) = (grown.removed, grown.inserted)
    guard !removed.isEmpty, !inserted.isEmpty else { return grown }
    var (oldIDs, newIDs): ([ID], [ID]) = ([], [])
    for position in removed.joined() { oldIDs.append(id(olds.element(at: position))) }
    for position in inserted.joined() { newIDs.append(id(news.element(at: position))) }
    return grown.filling(removed, inserted, with: IndexMatch(oldIDs, newIDs) { $0 })
  }

  /// Lengthens each run at both ends, over pairs of unmatched positions that agree.
  @usableFromInline
  func growingRuns(while agree: (_ old: Int, _ new: Int) -> Bool) -> IndexMatch {
    var grown = runs
    let byOld = grown.indices.sorted { grown[$0].old < grown[$1].old }
    for (rank, index) in byOld.enumerated() {
      var run = grown[index]
      let oldEnd = rank + 1 < byOld.count ? grown[byOld[rank + 1]].old : oldCount
      let newEnd = index + 1 < grown.count ? grown[index + 1].new : newCount
      while run.count < min(oldEnd - run.old, newEnd - run.new),
        agree(run.old + run.count, run.new + run.count)
      {
        run.count += 1
      }
      let oldStart = rank > 0 ? grown[byOld[rank - 1]].oldRange.upperBound : 0
      let newStart = index > 0 ? grown[index - 1].newRange.upperBound : 0
      while run.old > oldStart, run.new > newStart, agree(run.old - 1, run.new - 1) {
        run = Run(old: run.old - 1, new: run.new - 1, count: run.count + 1)
      }
      grown[index] = run
    }
    return IndexMatch(oldCount: oldCount, newCount: newCount, joining: grown)
  }

  /// Adds the pairs of `rest`, whose positions count along this match's removed and inserted ranges.
  @usableFromInline
  func filling(_ removed: [Range<Int>], _ inserted: [Range<Int>], with rest: IndexMatch) -> IndexMatch {
    if runs.isEmpty { return rest }
    if rest.runs.isEmpty { return self }
    func packing(_ ranges: [Range<Int>]) -> [Run] {
      var packed = 0
      return ranges.map { range in
        defer { packed += range.count }
        return Run(old: range.lowerBound, new: packed, count: range.count)
      }
    }
    let pack = IndexMatch(oldCount: oldCount, newCount: rest.oldCount, joining: packing(removed))
    let unpack = IndexMatch(
      oldCount: rest.newCount, newCount: newCount,
      joining: packing(inserted).map { Run(old: $0.new, new: $0.old, count: $0.count) })
    let added = pack.followed(by: rest).followed(by: unpack)
    return IndexMatch(oldCount: oldCount, newCount: newCount, joining: runs + added.runs)
  }
}
