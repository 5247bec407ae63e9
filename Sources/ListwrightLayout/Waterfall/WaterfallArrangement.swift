/// The items of a waterfall.
///
/// It stores no frames. The items are divided into segments, and only the column ends before each segment are
/// saved. To find a frame, it restores those and places the segment's items again. A segment is either short,
/// or uniform: made of unmeasured items of one height, which can be placed by arithmetic.
struct WaterfallArrangement: ItemArrangement {
  /// What one item states about its size. The length is in pixels.
  struct ItemSpec {
    var length: Int32
    var isEstimated: Bool
    var isFullWidth: Bool
    /// Whether the item gave this exact length itself, so that nothing recorded may change it.
    var isFixedByItem: Bool
    /// Whether the item states no height.
    var isUnstated: Bool
  }

  private struct Segment {
    var items: Range<Int>
    var isUniform: Bool
    /// Where the longest column ends after it, spacing included.
    var end: Int
  }

  let rowHeights: RowHeightPolicy
  private let defaultShape: RowShape
  /// One for each item. The array is empty if every item has the default shape.
  private let itemSpecs: [ItemSpec]
  private let count: Int
  private let lineSpacing: Int
  private let pixels: PixelGrid
  private var measured: MeasuredLengths
  /// The pixels that stand in for an item that states nothing. It is nil unless those are guessed.
  private var guessedLength: Int?
  private var segments: [Segment] = []
  /// The column ends before each segment, and after the last.
  private var savedEnds: [Int]
  private var ends: ColumnEnds

  init(
    _ defaultShape: RowShape, itemSpecs: [ItemSpec], lineSpacing: Int, rowHeights: RowHeightPolicy,
    guesses: Bool = false, check: LayoutCheck
  ) {
    self.defaultShape = defaultShape
    self.itemSpecs = itemSpecs
    self.lineSpacing = lineSpacing
    self.rowHeights = rowHeights
    count = check.itemCount
    pixels = check.pixels
    measured = MeasuredLengths(count: count)
    guessedLength = guesses ? defaultShape.length : nil
    ends = ColumnEnds(columns: defaultShape.columns.count)
    savedEnds = ends.nextStarts
  }

  var length: Double {
    mutating get {
      reflow()
      return segments.last.map { pixels.points($0.end - lineSpacing) } ?? 0
    }
  }

  private var unmeasuredLength: Int { guessedLength ?? defaultShape.length }
  private var pitch: Int { unmeasuredLength + lineSpacing }

  mutating func element(at slot: ElementSlot) -> LayoutElement? {
    guard slot.isItem else { return nil }
    reflow()
    let segment: Int = segmentIndex(containing: slot.index)
    restoreEnds(before: segment)
    advance(over: segments[segment].items.lowerBound..<slot.index, isUniform: segments[segment].isUniform)
    return placeElement(slot.index)
  }

  mutating func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement]) {
    reflow()
    let low: Double = window.along.lowerBound * pixels.scale
    let first: Int = segments.indices.partitionPoint { Double(segments[$0].end - lineSpacing) >= low }
    guard first < segments.count else { return }
    restoreEnds(before: first)
    let items: Range<Int> = segments[first].items
    var skipped: Int = 0
    if segments[first].isUniform && low > 0 {
      skipped = min(items.count, ends.count(before: Int(low) - unmeasuredLength, pitch: pitch))
      ends.skip(skipped, pitch: pitch)
    }
    for item in (items.lowerBound + skipped)..<count {
      let element: LayoutElement = placeElement(item)
      // No item starts before an earlier one does.
      guard element.frame.start <= window.along.upperBound, elements.count < window.limit else { return }
      if window.touches(element.frame) { elements.append(element) }
    }
  }

  mutating func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool {
    guard slot.isItem, itemSpecs.isEmpty || !itemSpecs[slot.index].isFixedByItem else { return false }
    let old: Int = length(of: slot.index)
    measured[slot.index] = size.map { pixels.pixelCount(measured: $0.length) }
    guard length(of: slot.index) != old else { return false }
    forgetPlaces(from: slot.index)
    return true
  }

  func isGuessed(item: Int) -> Bool {
    guessedLength != nil && measured[item] == nil && (itemSpecs.isEmpty || itemSpecs[item].isUnstated)
  }

  mutating func guess(_ length: Double, mayReflow: Bool) -> Bool {
    let guess: Int = pixels.visiblePixelCount(length)
    guard guessedLength != nil, guess != guessedLength else { return false }
    let first: Int = (0..<count).first(where: isGuessed) ?? count
    // An item's column depends on the lengths of all those before it.
    guard mayReflow || measured.next(from: first) == count else { return false }
    guessedLength = guess
    forgetPlaces(from: first)
    return true
  }

  mutating func copyMeasurements(from old: WaterfallArrangement, surviving: [SurvivingRun]) {
    guard defaultShape.isEstimated == old.defaultShape.isEstimated else { return }
    if guessedLength != nil && pixels == old.pixels { guessedLength = old.guessedLength ?? guessedLength }
    measured.copyMeasurements(from: old.measured, surviving: surviving, oldPixels: old.pixels, pixels: pixels)
    guard !itemSpecs.isEmpty else { return }
    // A height that an item now states replaces any that was measured for it before.
    let copied: MeasuredLengths = measured
    copied.forEachLength { item, _ in if itemSpecs[item].isFixedByItem { measured[item] = nil } }
  }

  private func length(of item: Int) -> Int {
    if let length = measured[item] { return length }
    guard !itemSpecs.isEmpty else { return unmeasuredLength }
    return (itemSpecs[item].isUnstated ? guessedLength : nil) ?? Int(itemSpecs[item].length)
  }

  private mutating func forgetPlaces(from item: Int) {
    segments.removeSubrange(segmentIndex(containing: item)...)
    savedEnds.removeSubrange(((segments.count + 1) * defaultShape.columns.count)...)
  }

  private func segmentIndex(containing item: Int) -> Int {
    segments.indices.partitionPoint { segments[$0].items.upperBound > item }
  }

  private mutating func restoreEnds(before segment: Int) {
    let columns: Int = defaultShape.columns.count
    ends.restore(savedEnds[(segment * columns)..<((segment + 1) * columns)])
  }

  private mutating func advance(over items: Range<Int>, isUniform: Bool) {
    guard !isUniform else { return ends.skip(items.count, pitch: pitch) }
    for item in items {
      _ = ends.place(
        pitch: length(of: item) + lineSpacing, isFullWidth: !itemSpecs.isEmpty && itemSpecs[item].isFullWidth)
    }
  }

  private mutating func placeElement(_ item: Int) -> LayoutElement {
    var shape: RowShape = defaultShape
    var isFullWidth: Bool = false
    if !itemSpecs.isEmpty {
      let itemSpec: ItemSpec = itemSpecs[item]
      isFullWidth = itemSpec.isFullWidth
      shape = RowShape(
        columns: isFullWidth ? shape.columns.merged : shape.columns, length: Int(itemSpec.length),
        isEstimated: itemSpec.isEstimated)
    }
    let length: Int = length(of: item)
    let place: (column: Int, start: Int) = ends.place(pitch: length + lineSpacing, isFullWidth: isFullWidth)
    var element: LayoutElement = shape.element(
      item, in: place.column..<place.column + 1, start: place.start, length: length, pixels: pixels)
    // Columns may differ by a pixel, and an item that is measured ahead of time does not know its own yet.
    if shape.isEstimated { element.fitting.size.breadth = shape.columns.leastBreadth(pixels: pixels) }
    return element
  }

  /// Places the items that are in no segment yet.
  private mutating func reflow() {
    var first: Int = segments.last?.items.upperBound ?? 0
    guard first < count else { return }
    restoreEnds(before: segments.count)
    let shortSegmentSize: Int = max(32, defaultShape.columns.count * 4)
    while first < count {
      let uniformEnd: Int = itemSpecs.isEmpty && pitch > 0 ? measured.next(from: first) : first
      let isUniform: Bool = uniformEnd - first > shortSegmentSize
      let items: Range<Int> = first..<(isUniform ? uniformEnd : min(count, first + shortSegmentSize))
      advance(over: items, isUniform: isUniform)
      segments.append(Segment(items: items, isUniform: isUniform, end: ends.longest))
      savedEnds.append(contentsOf: ends.nextStarts)
      first = items.upperBound
    }
  }
}
