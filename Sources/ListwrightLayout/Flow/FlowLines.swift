/// One line of a flow, or a run of identical lines, so that unmeasured items of one size need no storage
/// each.
struct FlowLines {
  var firstItem: Int
  var itemsPerLine: Int
  var lineCount: Int = 1
  var start: Double
  /// The length of each line, without the spacing.
  var length: Double
  /// Where each line's first item lies, and the gap after each item.
  var side: Double
  var gap: Double

  var endItem: Int { firstItem + itemsPerLine * lineCount }

  func start(ofLine line: Int, spacing: Double) -> Double {
    start + Double(line) * (length + spacing)
  }

  func end(ofLine line: Int, spacing: Double) -> Double {
    start(ofLine: line, spacing: spacing) + length
  }
}
