extension SectionMaker {
  mutating func makeFlow(_ spec: FlowSpec) -> any SectionGeometry {
    let metrics = ResolvedFlowMetrics(spec.metrics, in: input)
    let insets: AxisInsets = check.insets(metrics.insets)
    let breadth: Double = max(0, check.containerSize.breadth - insets.near - insets.far)
    let rules = FlowRules(
      defaultFitting: defaultFitting(metrics.itemSize, measuring: spec.measuring, breadth: breadth),
      lineSpacing: check.spacing(metrics.lineSpacing), itemSpacing: check.spacing(metrics.itemSpacing),
      side: insets.near, breadth: breadth, alignment: spec.alignment)
    let stated: [AxisSize?] = statedSizes(metrics: metrics)

    // Unlike the other layouts, a flow with no items keeps its insets, as UIKit's does.
    var decorations = SectionDecorations(insets: insets, appliesInsets: true, check: check)
    addHeaderAndFooter(to: &decorations, flow: metrics)
    addItemBackground(to: &decorations, near: insets.near, far: insets.far)
    return makeSection(FlowArrangement(rules, statedSizes: stated, check: check), in: decorations)
  }

  private mutating func defaultFitting(_ itemSize: ListSize, measuring: FlowMeasuring?, breadth: Double)
    -> Fitting
  {
    var size: ListSize = itemSize
    if !(size.width.isValidLength && size.height.isValidLength && min(size.width, size.height) > 0) {
      size = ResolvedFlowMetrics.defaultItemSize
      // A bad size is not reported while the container is empty, since the app may have derived it from the
      // container.
      if min(breadth, check.containerSize.length) > 0 {
        check.report(
          "The flow's item size is \(itemSize.width) by \(itemSize.height), so 50 by 50 is used.",
          fix: "Give a width and a height above 0 and up to 1,000,000 points.")
      }
    }
    let (along, across): (FlowMeasuring, FlowMeasuring) =
      check.axis == .vertical ? (.height, .width) : (.width, .height)
    var fitting = Fitting(size: check.axis.turn(size))
    fitting.measuresLength = measuring == .size || measuring == along
    if measuring == .size || measuring == across {
      fitting.measuresBreadth = true
      fitting.breadthLimit = breadth
      fitting.size.breadth = min(fitting.size.breadth, breadth)
    }
    return fitting
  }

  private mutating func statedSizes(metrics: ResolvedFlowMetrics) -> [AxisSize?] {
    guard let itemSize = input.itemSize else { return [] }
    let hasRoom: Bool = min(check.containerSize.breadth, check.containerSize.length) > 0
    var emptyCount: Int = 0
    return (0..<check.itemCount).map { item in
      guard
        let stated = itemSize(
          FlowContext(index: item, container: input.container, metrics: metrics))
      else { return nil }
      guard stated.width.isValidLength && stated.height.isValidLength else {
        if hasRoom {
          check.report(
            item: item, "The item's size is \(stated.width) by \(stated.height), so the section's is used.",
            fix: "Give a width and a height from 0 to 1,000,000 points.")
        }
        return nil
      }
      var size: AxisSize = check.axis.turn(stated)
      if size.length == 0 { emptyCount += 1 }
      if size.length == 0 && emptyCount > LayoutLimit.emptyItems {
        if hasRoom && emptyCount == LayoutLimit.emptyItems + 1 { check.reportEmptyItems(item: item) }
        size.length = 1
      }
      return size
    }
  }
}
