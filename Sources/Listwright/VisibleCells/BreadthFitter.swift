/// Widens a section that is as broad as its broadest cell, when a broader one has come into view.
@MainActor
struct BreadthFitter {
  let stack: SectionStack
  let measurer: CellMeasurer
  let log: DiagnosticLog

  /// Returns whether a section has grown, so that another pass must lay it out.
  func fit(_ elements: [VisibleElement]) -> Bool {
    for index in stack.sidewaysSections {
      let section = stack.sections[index]
      guard case .fitted = section.description.sideways else { continue }
      guard section.isList else {
        log.report(
          ListDiagnostic(
            section: section.description.id,
            cause:
              "scrollsSideways() fits only a list layout to its cells, so the section keeps the list's breadth.",
            fix: "Give it a breadth."))
        continue
      }
      let breadth = stack.projection.room.breadth + section.sideways.overflow
      for element in elements where element.place?.section == index {
        let margins = breadth - element.layout.frame.breadth + (element.trim?.reservedBreadth ?? 0)
        let needed = min((measurer.naturalBreadth(of: element) + margins).rounded(.up), LayoutLimit.length)
        guard needed > section.sideways.fittedBreadth else { continue }
        section.sideways.fittedBreadth = needed
        if needed > breadth { stack.hasBroaderSection = true }
      }
    }
    return stack.hasBroaderSection
  }
}
