/// The places where a later copy of an array differs from an earlier one. It needs neither ids nor `==`.
///
/// An element outside the ranges is an exact copy of its counterpart. One inside them may still equal its counterpart,
/// and one that has moved is removed in one place and inserted in another. A change inside an instance of a class
/// is not seen. Use it to keep something that you derive from an array up to date.
public struct ChangedRanges {
  /// Each range of the old array that has been replaced, with the range that replaced it, in ascending order. One
  /// of the two may be empty.
  public let pairs: [(old: Range<Int>, new: Range<Int>)]

  /// Compares two `ListArray`s, and gives nil if more than `limit` elements have changed.
  ///
  /// - Complexity: O(log *n*) for each change, since the pieces that both share are not read.
  public init?<Element>(from old: ListArray<Element>, to new: ListArray<Element>, limit: Int = .max) {
    func stretch(of array: ListArray<Element>, from position: Int) -> ArraySlice<Element> {
      let (elements, start) = array.root.leaf(at: position)
      return elements[(position - start)...]
    }
    var walk = CopyWalk(
      old: { stretch(of: old, from: $0) }, new: { stretch(of: new, from: $0) }, limit: limit)
    let shared = IndexMatch(sharedBy: old.root, and: new.root).runs.filter { !$0.isMoved }
    var (oldStart, newStart) = (0, 0)
    for run in shared + [IndexMatch.Run(old: old.count, new: new.count, count: 0)] {
      guard walk.compare(oldStart..<run.old, with: newStart..<run.new) else { return nil }
      (oldStart, newStart) = (run.oldRange.upperBound, run.newRange.upperBound)
    }
    pairs = walk.pairs
  }

  /// Compares two arrays, and gives nil if more than `limit` elements have changed.
  ///
  /// - Complexity: O(*n*), or O(1) if both are the same storage.
  public init?<Element>(from old: [Element], to new: [Element], limit: Int = .max) {
    var walk = CopyWalk(old: { old[$0...] }, new: { new[$0...] }, limit: limit)
    guard walk.compare(old.indices, with: new.indices) else { return nil }
    pairs = walk.pairs
  }
}

extension ChangedRanges: Sendable {}
