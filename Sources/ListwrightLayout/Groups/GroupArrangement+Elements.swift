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
