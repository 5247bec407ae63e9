#if GTK
import CListwrightGTK

extension gboolean {
  init(_ flag: Bool) { self = flag ? 1 : 0 }

  /// The nearest whole number of pixels, kept within what GTK's arithmetic can add up. NaN is 0.
  init(pixels: Double) {
    let limit = 1e9
    self = pixels.isNaN ? 0 : Int32(Swift.min(Swift.max(pixels.rounded(), -limit), limit))
  }
}

extension String {
  /// The text with U+FFFD for each NUL, at which C would cut it short.
  var withoutNUL: String {
    guard utf8.contains(0) else { return self }
    return String(UnicodeScalarView(unicodeScalars.map { $0 == "\0" ? "\u{FFFD}" : $0 }))
  }

  /// The text with a line feed for each line break of any kind. On one line, fonts have a symbol only for that.
  var withLineFeeds: String {
    guard unicodeScalars.contains(where: { $0 != "\n" && ($0 < " " || $0 > "~") && Character($0).isNewline })
    else {
      return self
    }
    return String(map { $0.isNewline ? "\n" : $0 })
  }
}
#endif
