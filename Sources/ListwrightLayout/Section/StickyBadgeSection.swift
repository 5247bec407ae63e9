/// A section's geometry, with a view added beside each run of its items. The view belongs to the run's first item.
final class StickyBadgeSection: SectionGeometry {
  let base: any SectionGeometry
  let problems: [LayoutProblem]
  private let kind: Int
  private let size: AxisSize
  private let side: Double
  /// The first item of each run, and then the number of items.
  private let bounds: [Int]

  init(_ base: any SectionGeometry, badge: LayoutInput.StickyBadge, count: Int, check: inout LayoutCheck) {
    self.base = base
    kind = badge.kindIndex
    let given = check.axis.turn(badge.size)
    if !given.length.isValidLength || !given.breadth.isValidLength {
      check.report(
        "A sticky badge's size is \(badge.size), so the nearest usable one is used.",
        fix: "Give sizes from 0 to 1,000,000 points.")
    }
    size = AxisSize(
      length: check.pixels.nearest(given.length.clampedLength),
      breadth: check.pixels.nearest(given.breadth.clampedLength))
    side = check.offset(badge.inset)
    if base.track != nil {
      check.report(
        "A carousel has no sticky badges, so they are left out.",
        fix: "Use a layout that runs along the list.")
    }
    bounds = base.track != nil ? [] : (0..<count).filter { $0 == 0 || badge.startsRun($0) } + [count]
    problems = check.problems
  }

  var length: Double { base.length }
  var rowHeights: RowHeightPolicy { base.rowHeights }
  var track: (any OrthogonalTrack)? { base.track }

  func takeLateProblem() -> LayoutProblem? { base.takeLateProblem() }
  func isGuessed(_ slot: ElementSlot) -> Bool { base.isGuessed(slot) }

  func guess(_ length: Double, forKind kind: Int, mayReflow: Bool) -> Bool {
    base.guess(length, forKind: kind, mayReflow: mayReflow)
  }

  func element(at slot: ElementSlot) -> LayoutElement? {
    guard slot.kind == kind else { return base.element(at: slot) }
    return slot.itemIndex.flatMap(run(containing:)).flatMap {
      bounds[$0] == slot.index ? badge(ofRun: $0) : nil
    }
  }

  func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement]) {
    var index = elements.count
    base.appendElements(in: window, to: &elements)
    var lastRun: Int?
    while index < elements.count {
      let slot = elements[index].slot
      if slot.isItem, let run = run(containing: slot.index), run != lastRun, let badge = badge(ofRun: run) {
        elements.insert(badge, at: index)
        (index, lastRun) = (index + 1, run)
      }
      index += 1
    }
  }

  func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool {
    slot.kind != kind && base.record(size, at: slot)
  }

  private func run(containing item: Int) -> Int? {
    let next = bounds.indices.partitionPoint { bounds[$0] > item }
    return next < bounds.count ? next - 1 : nil
  }

  private func badge(ofRun run: Int) -> LayoutElement? {
    guard let first = base.element(at: .item(bounds[run])),
      let last = base.element(at: .item(bounds[run + 1] - 1))
    else { return nil }
    return LayoutElement(
      slot: ElementSlot(kind: kind, index: bounds[run]),
      frame: AxisRect(start: first.frame.start, side: side, length: size.length, breadth: size.breadth),
      fitting: Fitting(size: size), layer: .badge, pin: .start(limit: last.frame.end))
  }
}
