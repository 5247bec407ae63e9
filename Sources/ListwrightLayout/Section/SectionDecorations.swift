/// Everything in a section but its items: the insets, the lines after the items, the views at its edges, and those behind it.
struct SectionDecorations {
  /// A view behind the section.
  struct Background {
    /// An index into the section's supplementaries.
    var kindIndex: Int
    /// Whether it covers only the items, and not the insets or the boundary views.
    var coversItemsOnly: Bool
    var insets: AxisInsets
  }

  /// A view that follows the items, inside their insets.
  struct Line {
    /// An index into the section's supplementaries.
    var kindIndex: Int
    var kind: SupplementaryKind
    var fitting: Fitting
    /// The room before it.
    var spacing: Double
    var size: AxisSize
  }

  private let pixels: PixelGrid
  private let breadth: Double
  private let insets: AxisInsets
  /// Whether the insets at the start and the end take any room.
  private var appliesInsets: Bool
  private var lines: [Line] = []
  /// The length of the lines, with the room before each.
  private var linesLength: Double = 0
  private var boundaries: [BoundaryView] = []
  private var backgrounds: [Background] = []
  /// The lengths reserved for boundary views before the start inset and after the end inset.
  private var lengthBefore: Double = 0
  private var lengthAfter: Double = 0
  /// The length of the longest boundary view that lies beside the items.
  private var lengthBeside: Double = 0

  init(insets: AxisInsets, appliesInsets: Bool, check: LayoutCheck) {
    pixels = check.pixels
    breadth = check.containerSize.breadth
    (self.insets, self.appliesInsets) = (insets, appliesInsets)
  }

  /// Where the items start.
  var itemsStart: Double { lengthBefore + (appliesInsets ? insets.start : 0) }
  var itemsBreadth: Double { max(0, breadth - insets.near - insets.far) }
  var hasMeasuredViews: Bool { !lines.isEmpty || boundaries.contains(where: \.fitting.isMeasured) }

  func length(around itemsLength: Double) -> Double {
    lengthBefore + lengthWithInsets(around: itemsLength) + lengthAfter
  }

  /// Whether the supplementary at an index already has a place, as a boundary view or a background.
  func hasView(at kindIndex: Int) -> Bool {
    boundaries.contains { $0.kindIndex == kindIndex } || backgrounds.contains { $0.kindIndex == kindIndex }
  }

  mutating func add(_ boundary: BoundaryView) {
    boundaries.append(boundary)
    updateReservedLengths()
  }

  mutating func add(_ background: Background) {
    backgrounds.append(background)
  }

  mutating func add(_ line: Line, followsItems: Bool) {
    lines.append(line)
    if lines.count == 1 && !followsItems { lines[0].spacing = 0 }
    appliesInsets = true
    updateReservedLengths()
  }

  func element(ofKind kindIndex: Int, around itemsLength: Double) -> LayoutElement? {
    if lines.contains(where: { $0.kindIndex == kindIndex }) {
      return lineElements(after: itemsLength).first { $0.slot.kind == kindIndex }
    }
    if let boundary = boundaries.first(where: { $0.kindIndex == kindIndex }) {
      return element(boundary, around: itemsLength)
    }
    return backgrounds.first { $0.kindIndex == kindIndex }.map { element($0, around: itemsLength) }
  }

  /// Appends the views that come before the items in reading order, or else those that come after them.
  func appendElements(
    beforeItems: Bool, around itemsLength: Double, in window: LayoutWindow, to elements: inout [LayoutElement]
  ) {
    for background in backgrounds where beforeItems {
      let element: LayoutElement = element(background, around: itemsLength)
      if window.touches(element.frame) { elements.append(element) }
    }
    if !beforeItems && !lines.isEmpty {
      elements += lineElements(after: itemsLength).filter { window.touches($0.frame) }
    }
    for boundary in boundaries where boundary.comesBeforeItems == beforeItems {
      let element: LayoutElement = element(boundary, around: itemsLength)
      if boundary.isPinned || window.touches(element.frame) { elements.append(element) }
    }
  }

  mutating func record(_ size: AxisSize?, ofKind kindIndex: Int) -> Bool {
    if let index = lines.firstIndex(where: { $0.kindIndex == kindIndex }) {
      let (old, fitting) = (lines[index].size, lines[index].fitting)
      lines[index].size = size.map { fitting.size(measured: $0, pixels: pixels) } ?? fitting.size
      updateReservedLengths()
      return lines[index].size != old
    }
    guard let index = boundaries.firstIndex(where: { $0.kindIndex == kindIndex }) else { return false }
    let old: AxisSize = boundaries[index].size
    boundaries[index].measuredSize = size.map { boundaries[index].fitting.size(measured: $0, pixels: pixels) }
    updateReservedLengths()
    return boundaries[index].size != old
  }

  func isGuessed(kind kindIndex: Int) -> Bool {
    boundaries.contains { $0.kindIndex == kindIndex && $0.guessedLength != nil && $0.measuredSize == nil }
  }

  mutating func guess(_ length: Double, forKind kindIndex: Int) -> Bool {
    guard let index = boundaries.firstIndex(where: { $0.kindIndex == kindIndex && $0.guessedLength != nil })
    else { return false }
    let old: AxisSize = boundaries[index].size
    boundaries[index].guessedLength = pixels.nearestVisible(length)
    updateReservedLengths()
    return boundaries[index].size != old
  }

  mutating func copyMeasurements(from old: SectionDecorations) {
    for line in old.lines {
      guard let kindIndex = lines.first(where: { $0.kind == line.kind })?.kindIndex else { continue }
      _ = record(line.size, ofKind: kindIndex)
    }
    for boundary in old.boundaries where boundary.fitting.isMeasured {
      guard let kindIndex = boundaries.first(where: { $0.kind == boundary.kind })?.kindIndex else { continue }
      _ = record(boundary.measuredSize, ofKind: kindIndex)
    }
  }

  /// The length of the items with their insets, or of a boundary view beside them if that is longer.
  private func lengthWithInsets(around itemsLength: Double) -> Double {
    max(itemsLength + linesLength + (appliesInsets ? insets.start + insets.end : 0), lengthBeside)
  }

  private mutating func updateReservedLengths() {
    (lengthBefore, lengthAfter, lengthBeside) = (0, 0, 0)
    linesLength = lines.reduce(0) { $0 + $1.spacing + $1.size.length }
    for boundary in boundaries where boundary.extendsBoundary {
      let frame: AxisRect = boundary.frame(on: 0, extent: 0)
      switch boundary.along.position {
      case 0: lengthBefore = max(lengthBefore, -frame.start)
      case 1: lengthAfter = max(lengthAfter, frame.end)
      default: lengthBeside = max(lengthBeside, frame.length)
      }
    }
  }

  private func lineElements(after itemsLength: Double) -> [LayoutElement] {
    var end: Double = itemsStart + itemsLength
    return lines.map { line in
      let frame = AxisRect(
        start: end + line.spacing, side: insets.near, length: line.size.length, breadth: line.size.breadth)
      end = frame.end
      return LayoutElement(slot: ElementSlot(kind: line.kindIndex), frame: frame, fitting: line.fitting)
    }
  }

  private func element(_ boundary: BoundaryView, around itemsLength: Double) -> LayoutElement {
    let extent: Double = lengthWithInsets(around: itemsLength)
    let pin: LayoutElement.Pin =
      boundary.comesBeforeItems ? .start(limit: lengthBefore + extent) : .end(limit: lengthBefore)
    return LayoutElement(
      slot: ElementSlot(kind: boundary.kindIndex), frame: boundary.frame(on: lengthBefore, extent: extent),
      fitting: boundary.fitting, layer: .boundary, pin: boundary.isPinned ? pin : nil)
  }

  private func element(_ background: Background, around itemsLength: Double) -> LayoutElement {
    let covered = AxisRect(
      start: background.coversItemsOnly ? itemsStart : 0, side: 0,
      length: background.coversItemsOnly ? itemsLength + linesLength : length(around: itemsLength),
      breadth: breadth)
    let frame: AxisRect = covered.inset(by: background.insets)
    return LayoutElement(
      slot: ElementSlot(kind: background.kindIndex), frame: frame, fitting: Fitting(size: frame.size),
      layer: .background)
  }
}

extension AxisRect {
  /// The rectangle less its insets, never of negative size.
  func inset(by insets: AxisInsets) -> AxisRect {
    AxisRect(
      start: start + insets.start, side: side + insets.near,
      length: max(0, length - insets.start - insets.end), breadth: max(0, breadth - insets.near - insets.far))
  }
}
