/// The items of a compositional layout or a carousel: one group, repeated along the list or across it.
///
/// Each copy of the group is called a repeat, and a parameter named `group` is the index of one.
struct GroupArrangement: ItemArrangement {
  /// The settings of a section whose repeats run across the list and scroll on their own.
  struct Track {
    var scrolling: OrthogonalScrolling
    /// The room after the last repeat, and the breadth of the viewport.
    var farInset: Double
    var breadth: Double
    /// Whether every cell is stretched to the length of the whole track, as in a carousel.
    var stretchesItems: Bool
    var loops: Bool
  }

  let template: GroupTemplate
  let track: Track?
  /// Where the first repeat lies across the list.
  let side: Double
  let count: Int
  let axis: ListAxis
  let pixels: PixelGrid
  private(set) var stack: GroupStack
  private(set) var badgeSizes: [ElementSlot: AxisSize] = [:]
  /// How far anything reaches outside its repeat, in the direction of the stack.
  private(set) var overhang: Double = 0
  /// The frame of each node in the repeat `loadedGroup`. While that is nil, they are the frames of any repeat
  /// that is full and unmeasured.
  private(set) var frames: [AxisRect]
  private var loadedGroup: Int?
  private var unmeasuredLength: Double
  /// Whether a carousel's length is guessed until one of its cards is measured.
  var guessesLength: Bool = false
  private var measured: MeasuredSizes
  /// On a track, the length of each repeat that has a measured cell.
  private var groupLengths: MeasuredLengths
  /// The same lengths, kept so that the longest is known.
  private var groupLengthMultiset: IntegerMultiset = IntegerMultiset()

  init(_ template: GroupTemplate, spacing: Double, side: Double, track: Track?, check: LayoutCheck) {
    self.template = template
    self.track = track
    count = check.itemCount
    axis = check.axis
    pixels = check.pixels
    frames = [AxisRect](repeating: .zero, count: template.nodes.count)
    template.computeFrames(into: &frames, itemCount: template.cells.count, pixels: pixels) { $1.size }
    unmeasuredLength = frames[0].length
    // In an empty container, repeats of no size would all be on screen at once, so they are spaced by 1.
    let extent: Double = template.extent(of: frames, track == nil ? .along : .across)
    let groups: Int = (count + template.cells.count - 1) / template.cells.count
    stack = GroupStack(
      count: groups, extent: extent, spacing: extent + spacing > 0 ? spacing : 1, pixels: pixels)
    self.side = side
    measured = MeasuredSizes(count: count, pixels: pixels)
    groupLengths = MeasuredLengths(count: groups)
    widenOverhang(for: 0)
    if template.isEstimated && count % template.cells.count != 0 { recompute(groups - 1) }
  }

  var rowHeights: RowHeightPolicy { .ignored }
  var direction: Direction { track == nil ? .along : .across }

  var length: Double {
    guard track != nil, count > 0 else { return stack.length }
    return (groupLengthMultiset.maximum.map(pixels.points) ?? unmeasuredLength)
      + template.nodes[0].metrics.along.margins
  }

  mutating func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool {
    let (group, item): (Int, Int) = slot.index.quotientAndRemainder(dividingBy: template.cells.count)
    guard slot.isItem else {
      guard let old = element(at: slot), old.fitting.isMeasured else { return false }
      badgeSizes[slot] = size
      widenOverhang(for: group)
      return element(at: slot) != old
    }
    let fitting: Fitting = template.nodes[template.cells[item]].fitting
    guard fitting.isMeasured else { return false }
    let oldLength: Double = length
    let isResized: Bool = measured.record(size, of: slot.index, fitting: fitting)
    if isResized || track != nil { recompute(group) }
    return isResized || length != oldLength
  }

  func isGuessed(item: Int) -> Bool { guessesLength && groupLengthMultiset.maximum == nil }

  mutating func guess(_ length: Double, mayReflow: Bool) -> Bool {
    guard guessesLength else { return false }
    let old: Double = self.length
    unmeasuredLength = pixels.nearestVisible(length)
    return self.length != old
  }

  mutating func copyMeasurements(from old: GroupArrangement, surviving: [SurvivingRun]) {
    let size: Int = template.cells.count
    guard direction == old.direction, size == old.template.cells.count else { return }
    if template.badges == old.template.badges { copyBadgeSizes(from: old, surviving: surviving) }
    guard template.isEstimated, !old.measured.isEmpty else { return }
    measured.copyMeasurements(from: old.measured, surviving: surviving)
    // A repeat that has kept all its items in their places need not be computed again.
    let isSameTemplate: Bool = template == old.template && pixels == old.pixels
    let intact: [SurvivingRun] = isSameTemplate ? surviving.compactMap { $0.wholeGroups(of: size) } : []
    if !intact.isEmpty {
      stack.copyMeasurements(from: old.stack, surviving: intact)
      overhang = max(overhang, old.overhang)
      groupLengths.copyMeasurements(
        from: old.groupLengths, surviving: intact, oldPixels: pixels, pixels: pixels)
      var multiset = IntegerMultiset()
      groupLengths.forEachLength { multiset.replace(nil, with: $1) }
      groupLengthMultiset = multiset
      recompute(stack.count - 1)
    }
    var next: Int = 0
    for run in intact {
      recomputeMeasured(in: next..<max(next, run.new))
      next = min(stack.count, run.new + run.count)
    }
    recomputeMeasured(in: next..<stack.count)
  }

  func items(in group: Int) -> Range<Int> {
    (group * template.cells.count)..<min(count, (group + 1) * template.cells.count)
  }

  /// Fills `frames` with the frames of one repeat. Without estimated sizes, every repeat has the same frames.
  mutating func loadFrames(of group: Int) {
    guard template.isEstimated, loadedGroup != group else { return }
    let items: Range<Int> = items(in: group)
    template.computeFrames(into: &frames, itemCount: items.count, pixels: pixels) { [measured] in
      measured.size(of: items.lowerBound + $0, fitting: $1)
    }
    loadedGroup = group
  }

  private mutating func copyBadgeSizes(from old: GroupArrangement, surviving: [SurvivingRun]) {
    guard !old.badgeSizes.isEmpty else { return }
    let slots: [ElementSlot] = old.badgeSizes.keys.sorted { $0.index < $1.index }
    for run in surviving {
      let first: Int = slots.indices.partitionPoint { slots[$0].index >= run.old }
      for slot in slots[first...].prefix(while: { $0.index < run.old + run.count }) {
        badgeSizes[ElementSlot(kind: slot.kind, index: slot.index - run.old + run.new)] = old.badgeSizes[slot]
      }
    }
    overhang = max(overhang, old.overhang)
  }

  private mutating func recomputeMeasured(in groups: Range<Int>) {
    let size: Int = template.cells.count
    var item: Int = measured.next(from: groups.lowerBound * size)
    while item < min(count, groups.upperBound * size) {
      recompute(item / size)
      item = measured.next(from: items(in: item / size).upperBound)
    }
  }

  /// Computes a repeat's frames again after a measurement, and updates what depends on its size.
  private mutating func recompute(_ group: Int) {
    loadedGroup = nil
    loadFrames(of: group)
    stack.setExtent(template.extent(of: frames, direction), of: group)
    widenOverhang(for: group)
    guard track != nil else { return }
    let items: Range<Int> = items(in: group)
    let isMeasured: Bool = measured.next(from: items.lowerBound) < items.upperBound
    let length: Int? = isMeasured ? pixels.pixelCount(frames[0].length) : nil
    groupLengthMultiset.replace(groupLengths[group], with: length)
    groupLengths[group] = length
  }

  /// Raises `overhang` to cover the cells and badges of the repeat that `frames` holds.
  private mutating func widenOverhang(for group: Int) {
    let extent: Double = template.extent(of: frames, direction)
    var reach: Double = overhang
    func include(_ frame: AxisRect) {
      reach = max(
        reach, -frame[origin: direction], frame[origin: direction] + frame[size: direction] - extent)
    }
    for cell in template.cells { include(insetFrame(of: cell)) }
    for badge in template.badges { include(element(badge, firstItem: group * template.cells.count).frame) }
    overhang = min(reach, LayoutLimit.overhang)
  }
}

extension GroupArrangement {
  mutating func element(at slot: ElementSlot) -> LayoutElement? {
    let (group, item): (Int, Int) = slot.index.quotientAndRemainder(dividingBy: template.cells.count)
    let first: Int = slot.index - item
    loadFrames(of: group)
    let badge: GroupBadge? = template.badges[badgeRange(of: item)].first { $0.kindIndex == slot.kind }
    let element: LayoutElement? =
      slot.isItem ? element(cell: item, firstItem: first) : badge.map { self.element($0, firstItem: first) }
    return element.map { movedToSection($0, at: stack.start(of: group)) }
  }

  mutating func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement]) {
    let range: ClosedRange<Double> = track == nil ? window.along : window.across
    let origin: Double = track == nil ? 0 : side
    for group in stack.group(before: range.lowerBound - origin - overhang)..<stack.count {
      let start: Double = stack.start(of: group)
      guard origin + start - overhang <= range.upperBound else { return }
      loadFrames(of: group)
      func append(_ local: LayoutElement) {
        let element: LayoutElement = movedToSection(local, at: start)
        let frame: AxisRect = element.frame
        let isAcross: Bool =
          track == nil || (frame.side <= range.upperBound && frame.farSide >= range.lowerBound)
        if isAcross && window.touches(frame) { elements.append(element) }
      }
      let items: Range<Int> = items(in: group)
      for item in 0..<items.count {
        guard elements.count < window.limit else { return }
        append(element(cell: item, firstItem: items.lowerBound))
        for badge in badgeRange(of: item) {
          append(element(template.badges[badge], firstItem: items.lowerBound))
        }
      }
    }
  }

  /// A node's frame within the repeat that `frames` holds, less its insets.
  func insetFrame(of node: Int) -> AxisRect {
    var frame: AxisRect = template.nodes[node].inset(frames[node])
    if track?.stretchesItems == true { frame.length = length }
    return frame
  }

  /// A badge's element within the repeat that `frames` holds.
  func element(_ badge: GroupBadge, firstItem: Int) -> LayoutElement {
    let slot = ElementSlot(kind: badge.kindIndex, index: firstItem + badge.item)
    let parent: AxisRect = insetFrame(of: badge.node)
    let stated: Fitting = badge.fitting(on: parent.size, axis: axis, pixels: pixels)
    let measured: AxisSize? = stated.isMeasured ? badgeSizes[slot] : nil
    return LayoutElement(
      slot: slot,
      frame: badge.frame(
        ofSize: measured.map { stated.size(measured: $0, pixels: pixels) } ?? stated.size, on: parent),
      fitting: badge.fitting(on: template.nodes[badge.node].innerSize, axis: axis, pixels: pixels),
      layer: .badge)
  }

  private func badgeRange(of item: Int) -> Range<Int> {
    let indices: Range<Int> = template.badges.indices
    return indices.partitionPoint {
      template.badges[$0].item >= item
    }..<indices.partitionPoint { template.badges[$0].item > item }
  }

  private func element(cell: Int, firstItem: Int) -> LayoutElement {
    let node: Int = template.cells[cell]
    return LayoutElement(
      slot: .item(firstItem + cell), frame: insetFrame(of: node), fitting: template.nodes[node].fitting)
  }

  /// Moves an element from its repeat's coordinates to the section's.
  private func movedToSection(_ local: LayoutElement, at start: Double) -> LayoutElement {
    var element: LayoutElement = local
    element.frame[origin: direction] += start
    element.frame.side += side
    element.isOnTrack = track != nil
    return element
  }
}
