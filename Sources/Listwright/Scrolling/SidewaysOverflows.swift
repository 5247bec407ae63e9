/// Keeps how far each section can be scrolled sideways, and the greatest of those distances.
///
/// A section is measured when it has been laid out, and in each frame in which it is in view. So a frame costs nothing
/// for the sections that are out of view.
@MainActor
final class SidewaysOverflows {
  private(set) var greatest: Double = 0
  private let stack: SectionStack
  private let log: DiagnosticLog
  /// The overflow of each section that can be broader than the list, by its index.
  private var bySection: [Int: Double] = [:]
  /// Those of the sections that had an element in the last frame.
  private var inView: [Int] = []
  private var wasEditing: Bool = false

  init(stack: SectionStack, log: DiagnosticLog) {
    self.stack = stack
    self.log = log
  }

  /// Whether no section can be broader than the list.
  var isEmpty: Bool { bySection.isEmpty }
  /// The indices of the sections that can be, in no order.
  var sections: some Sequence<Int> { bySection.keys }

  /// Measures the sections whose breadth may have changed since the last frame.
  func update(editMode: EditMode) {
    // The controls of edit mode narrow the cells of every section.
    if let laidOut = stack.newlyLaidOut, wasEditing == editMode.isOn {
      if !laidOut.isEmpty { measure(laidOut.subtracting(inView).sorted(), editMode: editMode) }
      measure(inView, editMode: editMode)
    } else {
      (bySection, greatest, inView) = ([:], 0, [])
      measure(stack.sections.indices, editMode: editMode)
    }
    (stack.newlyLaidOut, wasEditing) = ([], editMode.isOn)
  }

  /// Measures the sections that have just come into view, and returns whether one has changed while it was away.
  ///
  /// - Parameter sections: The section of each element that the frame has.
  func didShow(_ sections: some Sequence<Int>, editMode: EditMode) -> Bool {
    let shown = Set(sections).filter { bySection[$0] != nil }
    let entered = shown.subtracting(inView).sorted()
    inView = shown.sorted()
    return measure(entered, editMode: editMode)
  }

  /// Returns whether any overflow has changed.
  @discardableResult
  private func measure(_ indices: some Sequence<Int>, editMode: EditMode) -> Bool {
    var (hasChanged, hasGreatestShrunk) = (false, false)
    for index in indices {
      let (old, new) = (bySection[index], measureOverflow(ofSection: index, editMode: editMode))
      guard new != old else { continue }
      (bySection[index], hasChanged) = (new, true)
      if old == greatest && new ?? 0 < greatest { hasGreatestShrunk = true }
      greatest = max(greatest, new ?? 0)
    }
    if hasGreatestShrunk { greatest = bySection.values.reduce(0, max) }
    return hasChanged
  }

  /// Returns nil for a section that does not scroll sideways.
  private func measureOverflow(ofSection index: Int, editMode: EditMode) -> Double? {
    let (section, projection) = (stack.sections[index], stack.projection)
    guard let sideways = section.description.sideways else { return nil }
    guard case .inCells(let contents) = sideways else {
      if case .fitted = sideways, !section.isList { reportUnfitted(section.description) }
      let container = section.sideways.container(projection.container, for: sideways)
      section.sideways.isInCells = false
      section.sideways.overflow = projection.axis.turn(container.size).breadth - projection.room.breadth
      return section.sideways.overflow
    }
    let key = ItemPlace(section: index, item: 0).key
    let first = section.count > 0 ? stack.element(at: key)?.layout : nil
    let cell =
      first.map { $0.frame.breadth - editMode.reservedBreadth(at: key, layout: $0) }
      ?? projection.room.breadth
    let breadth = contents(cell, projection.container.textScale)
    if !(0...LayoutLimit.length).contains(breadth) {
      log.report(
        ListDiagnostic(
          section: section.description.id,
          cause: "The cells' contents are \(breadth) points broad, so the nearest usable breadth is used.",
          fix: "Give a breadth from 0 to 1,000,000 points."))
    }
    section.sideways.isInCells = true
    section.sideways.overflow = breadth > cell ? max(0, min(breadth, LayoutLimit.length) - cell) : 0
    return section.sideways.overflow
  }

  private func reportUnfitted(_ section: SectionDescription) {
    log.report(
      ListDiagnostic(
        section: section.id,
        cause:
          "scrollsSideways() fits only a list layout to its cells, so the section keeps the list's breadth.",
        fix: "Give it a breadth."))
  }
}
