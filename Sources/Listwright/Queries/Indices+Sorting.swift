import Foundation

// These sorts are stable. Whatever a comparison answers, and if they are cancelled, they keep each index exactly once.
extension [Int32] {
  /// Sorts by comparing. Indices that are nearly in order take about one comparison each.
  mutating func mergeSort(isCancelled: () -> Bool, by precedes: (Int, Int) -> Bool) {
    var (width, lefts) = (1, self)
    while width < count {
      for middle in stride(from: width, to: count, by: 2 * width) {
        if isCancelled() { return }
        guard precedes(Int(self[middle]), Int(self[middle - 1])) else { continue }
        var (left, right, next, end) = (
          middle - width, middle, middle - width, Swift.min(middle + width, count)
        )
        for index in left..<middle { lefts[index] = self[index] }
        // The last of the left half comes after the first of the right, so it needs no look at first.
        var leftEnd = (left..<middle - 1).firstFailing { !precedes(Int(self[right]), Int(lefts[$0])) }
        while true {
          for index in left..<leftEnd { (self[next], next) = (lefts[index], next + 1) }
          left = leftEnd
          if left == middle { break }
          let rightEnd = (Swift.min(right + 1, end)..<end).firstFailing {
            precedes(Int(self[$0]), Int(lefts[left]))
          }
          for index in right..<rightEnd { (self[next], next) = (self[index], next + 1) }
          right = rightEnd
          leftEnd =
            right == end
            ? middle : (left + 1..<middle).firstFailing { !precedes(Int(self[right]), Int(lefts[$0])) }
        }
      }
      width *= 2
    }
  }

  /// Sorts these, which are the numbers below `count` in a guessed order, and returns the rank of each number. Those that
  /// compare as the same share a rank.
  consuming func ranks(isCancelled: () -> Bool, by compare: (Int, Int) -> ComparisonResult) -> [UInt64] {
    var (order, hasTies) = (self, false)
    order.mergeSort(isCancelled: isCancelled) { first, second in
      let result = compare(first, second)
      if result == .orderedSame { hasTies = true }
      return result == .orderedAscending
    }
    // A sort has compared every pair that ends up side by side, so it has met a tie if there is one.
    var (ranks, rank) = ([UInt64](repeating: 0, count: order.count), UInt64(0))
    for (previous, index) in zip(order, order.dropFirst()) {
      if !hasTies || isCancelled() || compare(Int(previous), Int(index)) != .orderedSame { rank += 1 }
      ranks[Int(index)] = rank
    }
    return ranks
  }

  /// Sorts each of some ranges by the codes, which follow the ranges end to end. Returns the ranges whose codes are equal.
  mutating func sort(within ranges: [Range<Int>], by codes: [UInt64]) -> [Range<Int>] {
    var (ties, codeStart): ([Range<Int>], Int) = ([], 0)
    for range in ranges {
      var entries: [CodedIndex] = range.map { (codes[codeStart + $0 - range.lowerBound], self[$0]) }
      codeStart += range.count
      if range.count < 256 { entries.sort { $0.code < $1.code } } else { Self.radixSort(&entries) }
      var tieStart = 0
      for offset in entries.indices {
        self[range.lowerBound + offset] = entries[offset].index
        guard offset + 1 == entries.count || entries[offset + 1].code != entries[offset].code else {
          continue
        }
        if offset > tieStart { ties.append(range.lowerBound + tieStart..<range.lowerBound + offset + 1) }
        tieStart = offset + 1
      }
    }
    return ties
  }

  private typealias CodedIndex = (code: UInt64, index: Int32)

  /// Sorts a byte at a time from the lowest, and skips the bytes in which all the codes agree.
  private static func radixSort(_ entries: inout [CodedIndex]) {
    let differing = entries.reduce(0) { [first = entries[0].code] in $0 | ($1.code ^ first) }
    var sorted = entries
    for shift in stride(from: UInt64(0), to: 64, by: 8) where differing &>> shift & 255 != 0 {
      var starts = [Int](repeating: 0, count: 257)
      for entry in entries { starts[Int(entry.code &>> shift & 255) + 1] += 1 }
      for digit in 1..<256 { starts[digit] += starts[digit - 1] }
      for entry in entries {
        let digit = Int(entry.code &>> shift & 255)
        sorted[starts[digit]] = entry
        starts[digit] += 1
      }
      swap(&entries, &sorted)
    }
  }
}

extension Range<Int> {
  /// The first number that fails a test which only a prefix passes, or the end. The nearer it is, the fewer are tested.
  @inline(__always)
  func firstFailing(_ passes: (Int) -> Bool) -> Int {
    var (low, step) = (lowerBound, 1)
    while low + step <= upperBound, passes(low + step - 1) {
      low += step
      step = low - lowerBound
    }
    return (low..<Swift.min(low + step - 1, upperBound)).partitionPoint { !passes($0) }
  }
}
