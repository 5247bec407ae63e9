/// A section's geometry, in which the places after the last item are given to the views of a skeleton.
///
/// Those are laid out as items, and yet nothing outside this class can take one for an item.
final class SkeletonSection: SectionGeometry {
  let base: any SectionGeometry
  private let itemCount: Int
  /// The index of each of the skeleton's views among the section's supplementaries.
  private let kinds: [Int]

  init(_ base: any SectionGeometry, itemCount: Int, kinds: [Int]) {
    (self.base, self.itemCount, self.kinds) = (base, itemCount, kinds)
  }

  var length: Double { base.length }
  var rowHeights: RowHeightPolicy { base.rowHeights }
  var problems: [LayoutProblem] { base.problems }

  var track: (any OrthogonalTrack)? {
    itemCount > 0 ? base.track.map { ItemsOfTrack(base: $0, lastItem: itemCount - 1) } : nil
  }

  func takeLateProblem() -> LayoutProblem? { base.takeLateProblem() }
  func isGuessed(_ slot: ElementSlot) -> Bool { base.isGuessed(slot) }

  func guess(_ length: Double, forKind kind: Int, mayReflow: Bool) -> Bool {
    base.guess(length, forKind: kind, mayReflow: mayReflow)
  }

  func element(at slot: ElementSlot) -> LayoutElement? {
    slot.index < itemCount ? base.element(at: baseSlot(slot)).flatMap(renamed) : nil
  }

  func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement]) {
    let first = elements.count
    base.appendElements(in: window, to: &elements)
    elements.replaceSubrange(first..., with: elements[first...].compactMap(renamed))
  }

  func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool { base.record(size, at: baseSlot(slot)) }

  private func baseSlot(_ slot: ElementSlot) -> ElementSlot {
    slot.isItem ? slot : kinds.firstIndex(of: slot.kind).map { .item(itemCount + $0) } ?? slot
  }

  /// It is nil for a badge on one of the skeleton's places.
  private func renamed(_ element: LayoutElement) -> LayoutElement? {
    guard element.slot.index >= itemCount else { return element }
    guard element.slot.isItem else { return nil }
    var view = element
    view.slot = ElementSlot(kind: kinds[element.slot.index - itemCount])
    return view
  }
}

/// A carousel's track, which stops scrolling while its last item still shows. Its position is always that of an item.
private final class ItemsOfTrack: OrthogonalTrack {
  private let base: any OrthogonalTrack
  private let lastItem: Int

  init(base: any OrthogonalTrack, lastItem: Int) {
    (self.base, self.lastItem) = (base, lastItem)
  }

  var span: ClosedRange<Double> { base.span }
  var maximumOffset: Double { base.offset(showingItem: lastItem) }
  var period: Double? { nil }
  var breadth: Double { base.breadth }
  var scrolling: OrthogonalScrolling { base.scrolling }
  var pixels: PixelGrid { base.pixels }

  func frame(ofItem index: Int) -> AxisRect { base.frame(ofItem: min(index, lastItem)) }
  func stop(ofItem index: Int) -> Double { base.stop(ofItem: min(index, lastItem)) }
  func offset(showingItem index: Int) -> Double { base.offset(showingItem: min(index, lastItem)) }

  func items(in range: ClosedRange<Double>) -> [(index: Int, frame: AxisRect)] {
    base.items(in: range).filter { $0.index <= lastItem }
  }

  func firstItem(stoppingAtOrAfter offset: Double) -> Int {
    min(base.firstItem(stoppingAtOrAfter: offset), lastItem)
  }

  func restingOffset(from origin: Double, proposed: Double) -> Double {
    limited(base.restingOffset(from: limited(origin), proposed: limited(proposed)))
  }
}
