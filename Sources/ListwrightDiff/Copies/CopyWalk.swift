/// Walks two arrays side by side, and collects the places where the elements are not copies of each other.
struct CopyWalk<Element> {
  /// Gives the elements from a position on, as far as they are contiguous.
  typealias Reader = (Int) -> ArraySlice<Element>

  private(set) var pairs: [(old: Range<Int>, new: Range<Int>)] = []
  private let old: Reader
  private let new: Reader
  private let bytes: ElementBytes<Element> = ElementBytes()
  /// How many more elements may differ.
  private var allowance: Int

  init(old: @escaping Reader, new: @escaping Reader, limit: Int) {
    (self.old, self.new, allowance) = (old, new, max(limit, 0))
  }

  /// Adds the differences between two ranges, and returns false as soon as they pass the limit.
  mutating func compare(_ oldRange: Range<Int>, with newRange: Range<Int>) -> Bool {
    var (olds, news) = (oldRange, newRange)
    while true {
      let same = commonLength(olds, news)
      (olds, news) = (olds.dropFirst(same), news.dropFirst(same))
      if olds.isEmpty && news.isEmpty { return true }
      let skipped = nextAgreement(olds, news) ?? (olds.count, news.count)
      allowance -= max(skipped.old, skipped.new)
      guard allowance >= 0 else { return false }
      pairs.append((olds.prefix(skipped.old), news.prefix(skipped.new)))
      (olds, news) = (olds.dropFirst(skipped.old), news.dropFirst(skipped.new))
    }
  }

  /// How many elements at the start of both ranges are copies.
  private func commonLength(_ olds: Range<Int>, _ news: Range<Int>) -> Int {
    let most = min(olds.count, news.count)
    var length = 0
    while length < most {
      let (first, second) = (old(olds.lowerBound + length), new(news.lowerBound + length))
      let count = min(first.count, second.count, most - length)
      let same = bytes.commonLength(of: first, and: second, upTo: count)
      length += same
      if same < count { break }
    }
    return length
  }

  /// How many elements to skip in each range, whose first elements differ, to come to the nearest pair of copies.
  ///
  /// Its cost is in proportion to what it skips.
  private func nextAgreement(_ olds: Range<Int>, _ news: Range<Int>) -> (old: Int, new: Int)? {
    func agree(_ skipped: (old: Int, new: Int)) -> Bool {
      commonLength(olds.dropFirst(skipped.old).prefix(1), news.dropFirst(skipped.new)) == 1
    }
    guard !olds.isEmpty, !news.isEmpty else { return nil }
    let likeliest = olds.count == news.count ? (1, 1) : olds.count > news.count ? (1, 0) : (0, 1)
    if agree(likeliest) { return likeliest }
    var (oldOffsets, newOffsets): ([Int: Int], [Int: Int]) = ([:], [:])
    for offset in 0...min(allowance, max(olds.count, news.count) - 1) {
      if offset < olds.count {
        let hash = bytes.hash(ofFirst: old(olds.lowerBound + offset))
        if let other = newOffsets[hash], agree((offset, other)) { return (offset, other) }
        if oldOffsets[hash] == nil { oldOffsets[hash] = offset }
      }
      if offset < news.count {
        let hash = bytes.hash(ofFirst: new(news.lowerBound + offset))
        if let other = oldOffsets[hash], agree((other, offset)) { return (other, offset) }
        if newOffsets[hash] == nil { newOffsets[hash] = offset }
      }
    }
    return nil
  }
}
