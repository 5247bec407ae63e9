// Reads what a spreadsheet has put on the clipboard.
extension TabSeparated {
  /// The values of each line, or nil if there are more than `limit`.
  ///
  /// A line ends in LF, CRLF or CR, and the last one need not. A value is quoted only if its closing quote ends it, so
  /// `"Big" bolt` is plain text. The apostrophe that guards a formula is taken off.
  ///
  /// - Complexity: O(*n*) in the bytes up to the limit.
  static func lines(in text: String, limit: Int) -> [[String]]? {
    var text = text
    return text.withUTF8 { all in
      let bytes = UnsafeBufferPointer(rebasing: all.dropFirst(all.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0))
      var count = 0
      forEachValue(in: bytes) { _, _, _ in
        count += 1
        return count <= limit
      }
      guard count <= limit else { return nil }
      var (lines, line) = ([[String]](), [String]())
      forEachValue(in: bytes) { range, isQuoted, endsLine in
        line.append(
          unguarded(isQuoted ? unquoted(bytes[range]) : String(decoding: bytes[range], as: UTF8.self)))
        if endsLine {
          lines.append(line)
          line = []
        }
        return true
      }
      // Empty lines at the end are values only where a line has one value.
      while lines.first?.count ?? 0 > 1, lines.last == [""] { lines.removeLast() }
      return lines
    }
  }

  /// Goes on for as long as `body` returns true.
  private static func forEachValue(
    in bytes: UnsafeBufferPointer<UInt8>,
    _ body: (_ range: Range<Int>, _ isQuoted: Bool, _ endsLine: Bool) -> Bool
  ) {
    let (tab, feed, carriage, quote): (UInt8, UInt8, UInt8, UInt8) = (9, 10, 13, 34)
    func endsValue(_ index: Int) -> Bool {
      index == bytes.count || bytes[index] == tab || bytes[index] == feed || bytes[index] == carriage
    }
    func endOfQuotes(from start: Int) -> Int? {
      guard start < bytes.count, bytes[start] == quote else { return nil }
      var index = start + 1
      while index < bytes.count {
        guard bytes[index] == quote else {
          index += 1
          continue
        }
        if endsValue(index + 1) { return index + 1 }
        guard bytes[index + 1] == quote else { return nil }
        index += 2
      }
      return nil
    }
    var (start, isInLine) = (0, false)
    while start < bytes.count || isInLine {
      let quoted = endOfQuotes(from: start)
      var end = quoted ?? start
      while !endsValue(end) { end += 1 }
      isInLine = end < bytes.count && bytes[end] == tab
      guard body(quoted == nil ? start..<end : start + 1..<end - 1, quoted != nil, !isInLine) else { return }
      start = end + (end + 1 < bytes.count && bytes[end] == carriage && bytes[end + 1] == feed ? 2 : 1)
    }
  }

  private static func unquoted(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) -> String {
    var isSecond = true
    return String(
      decoding: bytes.filter { byte in
        if byte == UInt8(ascii: "\"") { isSecond.toggle() }
        return byte != UInt8(ascii: "\"") || isSecond
      }, as: UTF8.self)
  }

  private static func unguarded(_ text: String) -> String {
    text.utf8.first == UInt8(ascii: "'") && needsGuard(Field(text: text, isFromNumber: false))
      ? String(text.unicodeScalars.dropFirst()) : text
  }
}
