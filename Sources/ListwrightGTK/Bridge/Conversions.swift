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
}
#endif
