/// The items of an `OnDemandLayout`, which is asked for each frame when it is needed.
struct OnDemandArrangement: ItemArrangement {
  let layout: any OnDemandLayout
  let container: LayoutContainer
  let check: LayoutCheck
  let length: Double
  /// The first fault that a query has found since the list last asked.
  var lateProblem: LayoutProblem?

  var rowHeights: RowHeightPolicy { .ignored }

  mutating func element(at slot: ElementSlot) -> LayoutElement? {
    guard slot.isItem else { return nil }
    let given = layout.frame(ofItem: slot.index, of: check.itemCount, in: container)
    if let frame = check.frame(given) { return LayoutElement(item: slot.index, at: frame) }
    lateProblem =
      lateProblem ?? .unusableFrame(given, item: slot.index, fallback: "is a row at its share of the section")
    let start = check.pixels.nearest(length * Double(slot.index) / Double(check.itemCount))
    return LayoutElement(item: slot.index, at: check.fallbackFrame(at: start))
  }

  mutating func appendElements(in window: LayoutWindow, to elements: inout [LayoutElement]) {
    guard window.along.overlaps(0...length) else { return }
    let named = layout.items(in: window.along.clamped(to: 0...length), of: check.itemCount, in: container)
      .clamped(to: 0..<check.itemCount)
    if named.count > LayoutLimit.namedItems {
      lateProblem =
        lateProblem
        ?? LayoutProblem(
          cause: "The layout named more than 100,000 items for one screen, so the rest are not drawn.",
          fix: "Name only the items that may touch the stretch.")
    }
    for item in named.prefix(LayoutLimit.namedItems) where elements.count < window.limit {
      if let element = element(at: .item(item)), window.touches(element.frame) { elements.append(element) }
    }
  }

  func record(_ size: AxisSize?, at slot: ElementSlot) -> Bool { false }
  func copyMeasurements(from old: OnDemandArrangement, surviving: [SurvivingRun]) {}
  mutating func takeLateProblem() -> LayoutProblem? { lateProblem.take() }
}
