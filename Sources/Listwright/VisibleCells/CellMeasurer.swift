/// Measures cells, and gives their sizes to the geometry.
@MainActor
struct CellMeasurer {
  let stack: SectionStack
  let editMode: EditMode
  let costs: CellCosts
  let log: DiagnosticLog

  /// The most times in a row that a cell may change its size merely because it is laid out.
  private static var selfInvalidationLimit: Int { 8 }

  /// Gives the geometry an element's own size, measuring its cell if need be, and returns whether any frame changed.
  ///
  /// - Parameter allowsEmpty: False once the viewport holds as many empty elements as it may.
  func recordSize(of element: VisibleElement, as layout: LayoutElement, allowsEmpty: Bool) -> Bool {
    guard element.sizing.recordedFitting != layout.fitting else { return false }
    element.sizing.recordedFitting = layout.fitting
    var (size, fitting) = makeReady(element, as: layout)
    if size?.length == 0 && !allowsEmpty {
      size?.length = 1
      reportTooManyEmptyRows(lacking: "height", like: element)
    }
    if size?.breadth == 0 && fitting.measuresBreadth && !allowsEmpty {
      size?.breadth = 1
      reportTooManyEmptyRows(lacking: "width", like: element)
    }
    element.sizing.length = size?.length ?? layout.fitting.size.length
    element.sizing.isEmpty = element.sizing.length == 0 || (size?.breadth == 0 && fitting.measuresBreadth)
    return stack.record(size, at: element.key)
  }

  /// Works out an element's own size, and tells the geometry nothing.
  ///
  /// - Returns: The size, which is nil if the layout's stands, and what the cell was measured against.
  @discardableResult
  func makeReady(_ element: VisibleElement, as layout: LayoutElement) -> (size: AxisSize?, fitting: Fitting) {
    // This is set first, since the cell may invalidate its size while it is measured.
    element.sizing.ready = (layout.fitting, layout.frame.size)
    let stated = layout.layer == .item ? statedFitting(of: element, from: layout.fitting) : nil
    var fitting = stated ?? layout.fitting
    let reserved = fitting.isMeasured ? editMode.reservedBreadth(at: element.key, layout: layout) : 0
    fitting.size.breadth -= reserved
    // A placeholder that has no cell of its own keeps the estimate, which is the best guess at the row to come.
    let keepsEstimate =
      element.description.cellType == nil && PagedPlaceholder.isOne(element.description.row.content)
    var size = fitting.isMeasured && !keepsEstimate ? measure(element, against: fitting) : stated?.size
    if reserved > 0 { size?.breadth = layout.fitting.size.breadth }
    if let size { element.sizing.ready?.size = size }
    return (size, fitting)
  }

  /// Has a cell that is not drawn yet do its layout now, so that this counts as part of its cost.
  func layOutAhead(_ element: VisibleElement) {
    guard !element.isDrawn, let size = element.sizing.ready?.size else { return }
    element.cell.view.layOut(at: stack.projection.axis.turn(size))
  }

  /// The breadth that an element's cell would take if it had all the room that it liked.
  func naturalBreadth(of element: VisibleElement) -> Double {
    if let known = element.sizing.naturalBreadth { return known }
    let axis = stack.projection.axis
    let proposal = SizeProposal(
      size: axis.turn(AxisSize(length: element.layout.frame.length, breadth: 0)), measuresWidth: true,
      measuresHeight: true,
      limit: ListSize(width: LayoutLimit.length, height: LayoutLimit.length))
    let breadth = usable(axis.turn(element.cell.view.measure(proposal)).breadth, estimate: 0, of: element)
    element.sizing.naturalBreadth = breadth
    return breadth
  }

  /// Has an element measured afresh, as when its content or the system's font has changed.
  func forgetSize(of element: VisibleElement) {
    element.sizing = ElementSizing()
  }

  /// Has an element's size given to the geometry again, which may be new. The measurement is kept.
  func recordSizeAgain(of element: VisibleElement) {
    element.sizing.recordedFitting = nil
  }

  /// The same for an element whose row, or the room that its cell has, may be new.
  func fitAgain(_ element: VisibleElement) {
    (element.sizing.recordedFitting, element.sizing.ready) = (nil, nil)
  }

  /// Tells an element's cell of its state.
  func update(_ element: VisibleElement, for state: CellState) {
    guard state != element.cell.life.state else { return }
    var merelyResized = element.cell.life.state
    merelyResized?.targetSize = state.targetSize
    // A cell may well need another size once it is selected, so that does not count against the limit.
    if merelyResized != state { element.sizing.consecutiveSelfInvalidations = 0 }
    guard merelyResized == nil else { return element.cell.update(for: state) }
    let start = costs.start()
    element.cell.update(for: state)
    costs.didGiveFirstState(to: element, since: start)
  }

  /// Takes a cell's word that its size has changed, and returns whether it will be measured again.
  func invalidateSize(of element: VisibleElement, isInPass: Bool) -> Bool {
    guard element.isCurrent, element.sizing.measurement != nil else { return false }
    guard !element.sizing.isInvalid else { return true }
    element.sizing.consecutiveSelfInvalidations =
      isInPass ? element.sizing.consecutiveSelfInvalidations + 1 : 0
    guard element.sizing.consecutiveSelfInvalidations <= Self.selfInvalidationLimit else {
      log.report(
        element.description.identity.diagnostic(
          cause: "The cell's size keeps changing as it is laid out, so its last size is kept.",
          fix: "Call invalidateSize only when what the cell shows has changed."))
      return false
    }
    element.sizing.isInvalid = true
    element.sizing.naturalBreadth = nil
    fitAgain(element)
    return true
  }

  private func reportTooManyEmptyRows(lacking dimension: String, like element: VisibleElement) {
    log.report(
      ListDiagnostic(
        section: element.description.identity.section,
        cause:
          "More than \(LayoutLimit.emptyItems) rows in view have no \(dimension), so the rest are given 1 point.",
        fix: "Leave hidden rows out of the description."))
  }

  /// The layout's fitting with the row's own height in it, or nil unless the row states a usable height.
  private func statedFitting(of element: VisibleElement, from fitting: Fitting) -> Fitting? {
    guard
      let height = stack.sections[element.key.section].statedHeight(
        of: element.description.row, cellType: element.description.cellType)
    else { return nil }
    var stated = fitting
    stated.size.length = height.length(
      itemBreadth: fitting.size.breadth, sectionBreadth: stack.projection.room.breadth)
    stated.measuresLength = height.isEstimated
    guard (0...LayoutLimit.length).contains(stated.size.length) else {
      log.report(
        element.description.identity.diagnostic(
          cause: "The row's height, \(height), is not a usable length, so the layout's is used.",
          fix: "Give a height from 0 to 1,000,000 points."))
      return nil
    }
    return stated
  }

  private func measure(_ element: VisibleElement, against fitting: Fitting) -> AxisSize {
    if let known = element.sizing.measurement, known.fitting == fitting {
      guard element.sizing.isInvalid else { return known.size }
    } else {
      element.sizing.consecutiveSelfInvalidations = 0
    }
    let axis = stack.projection.axis
    let proposal = SizeProposal(
      size: axis.turn(fitting.size),
      measuresWidth: axis == .vertical ? fitting.measuresBreadth : fitting.measuresLength,
      measuresHeight: axis == .vertical ? fitting.measuresLength : fitting.measuresBreadth,
      limit: axis.turn(AxisSize(length: .infinity, breadth: fitting.breadthLimit)))
    // These are set before the cell is asked, since it may invalidate its size while it is measured.
    element.sizing.isInvalid = false
    element.sizing.measurement = (fitting, fitting.size)
    let answer = axis.turn(element.cell.view.measure(proposal))
    var size = fitting.size
    if fitting.measuresLength { size.length = usable(answer.length, estimate: size.length, of: element) }
    if fitting.measuresBreadth { size.breadth = usable(answer.breadth, estimate: size.breadth, of: element) }
    element.sizing.measurement?.size = size
    return size
  }

  /// A measured length, or a fallback with a diagnostic if it is out of range.
  private func usable(_ length: Double, estimate: Double, of element: VisibleElement) -> Double {
    guard !(0...LayoutLimit.length).contains(length) else { return length }
    let fallback = length.isFinite && length > 0 ? LayoutLimit.length : estimate
    log.report(
      element.description.identity.diagnostic(
        cause: "The cell measured \(length), so \(fallback) is used.",
        fix: "Make the cell report a size from 0 to 1,000,000 points."))
    return fallback
  }
}
