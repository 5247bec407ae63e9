/// The items of a flow. When an item changes size, the lines from there on are dropped, and the next read
/// lays them out again.
struct FlowArrangement: ItemArrangement {
  private let rules: FlowRules
  private let count: Int
  /// The size that each item states for itself. The array is empty if no item states one.
  private let statedSizes: [AxisSize?]
  private var measured: MeasuredSizes
  private var runs: [FlowLines] = []

  init(_ rules: FlowRules, statedSizes: [AxisSize?] = [], check: LayoutCheck) {
    self.rules = rules
    self.statedSizes = statedSizes
    count = check.itemCount
    measured = MeasuredSizes(count: count, pixels: check.pixels)
  }

  var rowHeights: RowHeightPolicy { .ignored }

  var length: Double {
    mutating get {
      reflow()
      return runs.last.map { $0.end(ofLine: $0.lineCount - 1, spacing: rules.lineSpacing) } ?? 0
    }
  }

  mutating func element(at slot: ElementSlot) -> LayoutElement? {
    guard slot.isItem else { return nil }
    reflow()
    let run: FlowLines = runs[runIndex(containing: slot.index)]
    var found: LayoutElement?
    forEachElement(onLine: (slot.index - run.firstItem) / run.itemsPerLine, of: run) { element in
      if element.slot == slot { found = element }
    }
    return found
  }

  mutating func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement]) {
    reflow()
    let spacing: Double = rules.lineSpacing
    let low: Double = window.along.lowerBound
    let first: Int = runs.indices.partitionPoint {
      runs[$0].end(ofLine: runs[$0].lineCount - 1, spacing: spacing) >= low
    }
    for run in runs[first...] {
      let firstLine: Int = (0..<run.lineCount).partitionPoint { run.end(ofLine: $0, spacing: spacing) >= low }
      for line in firstLine..<run.lineCount {
        guard run.start(ofLine: line, spacing: spacing) <= window.along.upperBound,
          elements.count < window.limit
        else { return }
        forEachElement(onLine: line, of: run) { element in
          if elements.count < window.limit && window.touches(element.frame) { elements.append(element) }
        }
      }
    }
  }

  mutating func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool {
    guard slot.isItem, measured.record(size, of: slot.index, fitting: fitting(of: slot.index)) else {
      return false
    }
    // An item that has shrunk may fit on the line before.
    runs.removeSubrange(max(0, runIndex(containing: slot.index - 1))...)
    return true
  }

  mutating func copyMeasurements(from old: FlowArrangement, surviving: [SurvivingRun]) {
    if rules.defaultFitting.isMeasured { measured.copyMeasurements(from: old.measured, surviving: surviving) }
  }

  private func fitting(of item: Int) -> Fitting {
    guard !statedSizes.isEmpty, let size = statedSizes[item] else { return rules.defaultFitting }
    return Fitting(size: size)
  }

  private func runIndex(containing item: Int) -> Int {
    runs.indices.partitionPoint { runs[$0].firstItem > item } - 1
  }

  private func forEachElement(onLine line: Int, of run: FlowLines, _ body: (LayoutElement) -> Void) {
    let first: Int = run.firstItem + line * run.itemsPerLine
    let start: Double = run.start(ofLine: line, spacing: rules.lineSpacing)
    var side: Double = run.side
    for item in first..<(first + run.itemsPerLine) {
      let fitting: Fitting = fitting(of: item)
      let size: AxisSize = measured.size(of: item, fitting: fitting)
      let frame = AxisRect(
        start: start + (run.length - size.length) * rules.itemPosition, side: side, length: size.length,
        breadth: size.breadth)
      body(LayoutElement(slot: .item(item), frame: frame, fitting: fitting))
      side += size.breadth + run.gap
    }
  }

  /// Lays out the items that are on no line yet.
  private mutating func reflow() {
    while runs.last?.endItem ?? 0 < count {
      let start: Double = runs.last.map { $0.start(ofLine: $0.lineCount, spacing: rules.lineSpacing) } ?? 0
      runs.append(makeLines(from: runs.last?.endItem ?? 0, at: start))
    }
  }

  /// Lays out the line that starts with the item `first`, together with the identical lines that follow it.
  private func makeLines(from first: Int, at start: Double) -> FlowLines {
    let firstSize: AxisSize = measured.size(of: first, fitting: fitting(of: first))
    var totalBreadth: Double = firstSize.breadth
    var length: Double = firstSize.length
    var isUniform: Bool = true
    var itemCount: Int = 1
    while first + itemCount < count && itemCount < LayoutLimit.columns {
      let size: AxisSize = measured.size(of: first + itemCount, fitting: fitting(of: first + itemCount))
      let needed: Double = totalBreadth + size.breadth + rules.itemSpacing * Double(itemCount)
      guard needed <= rules.breadth + FlowRules.fitTolerance else { break }
      totalBreadth += size.breadth
      length = max(length, size.length)
      isUniform = isUniform && size == firstSize
      itemCount += 1
    }
    let distribution: (side: Double, gap: Double) = rules.distribute(
      count: itemCount, totalBreadth: totalBreadth, commonBreadth: isUniform ? firstSize.breadth : nil,
      isLast: first + itemCount == count)
    var lines = FlowLines(
      firstItem: first, itemsPerLine: itemCount, start: start, length: length, side: distribution.side,
      gap: distribution.gap)
    if statedSizes.isEmpty && isUniform && firstSize == rules.defaultFitting.size {
      // A later line is identical to this one if its items, and the next item that does not fit, are all
      // unmeasured.
      lines.lineCount = max(1, (measured.next(from: first) - first - 1) / itemCount)
    }
    return lines
  }
}
