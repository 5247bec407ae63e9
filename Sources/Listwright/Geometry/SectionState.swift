import ListwrightDiff

/// What the list keeps for a section for as long as its id exists.
@MainActor
final class SectionState {
  /// The parts of a layout's input that can be compared, to tell whether a geometry can be kept.
  private struct ComparableInput {
    var layout: SectionLayout
    var container: LayoutContainer
    var supplementaries: [LayoutInput.Supplementary]
    var preferredHeight: ItemHeight?
    /// The list's flow defaults in a flow, and nothing in any other layout. They are large, so an array boxes them.
    var flowDefaults: [FlowMetrics]
    var readsItems: Bool
    var loops: Bool

    /// Whether the places of the items in view depend on the sizes of all those before them.
    var dependsOnEarlierItems: Bool {
      switch layout.form {
      case .waterfall, .flow: true
      default: false
      }
    }

    /// Whether cells measure the same for another input.
    func measuresAlike(_ input: LayoutInput) -> Bool {
      let axis = container.axis
      return !layout.isKnownToDiffer(from: input.layout) && axis == input.container.axis
        && axis.turn(container.size).breadth == axis.turn(input.container.size).breadth
    }
  }

  private(set) var description: SectionDescription
  /// The section's layout. It is nil until the list has had a size.
  private(set) var geometry: (any SectionGeometry)?
  var carousel: CarouselPosition = CarouselPosition()
  var sideways: SidewaysExtent = SidewaysExtent()
  /// The lengths of the items that have shown. `LearnedLengths` writes it.
  var itemLengths: LearnedLengths.Samples?
  /// Whether the geometry already has the height that the rows' cell type prefers.
  private(set) var knowsPreferredHeight: Bool = false
  /// How many columns the section has. It is known only in a grid or a waterfall that can be zoomed.
  private(set) var columnCount: Int?
  private var lastInput: ComparableInput?
  /// The geometry as it was before a run of resizes. The items that are measured during the run would otherwise keep
  /// those sizes when it is undone, and push the ones in view into other columns or lines.
  private var beforeResizes: (run: Int, input: ComparableInput, geometry: any SectionGeometry)?

  init(_ description: SectionDescription) {
    self.description = description
  }

  var count: Int { description.items.count }

  /// Whether the layout is a list, so that every item has the same breadth and a line of its own.
  var isList: Bool {
    if case .list = lastInput?.layout.form { true } else { false }
  }

  /// Hand-written rows are unlike each other, so one says nothing of the next.
  var takesGuesses: Bool {
    if case .written = description.rows { false } else { true }
  }

  func adopt(_ next: SectionDescription) {
    description = next
    if count == 0 || next.sideways == nil { sideways = SidewaysExtent() }
  }

  /// Whether `next` has another layout than the one that the geometry was made from.
  func switchesLayout(to next: SectionDescription, in container: LayoutContainer, registry: CellRegistry)
    -> Bool
  {
    guard let last = lastInput, next !== description else { return false }
    let own = sideways.container(container, for: next.sideways)
    return next.resolvedLayout(in: own, cell: next.cellType(in: registry)).isKnownToDiffer(
      from: last.layout)
  }

  /// How far the section is scrolled across the list at `time`. It is zero unless the section is a carousel.
  func carouselOffset(at time: Double) -> Double {
    geometry?.track.map { carousel.drawnOffset(on: $0, at: time) } ?? 0
  }

  /// Brings the geometry up to date. `match` is nil unless the description is new.
  func layOut(
    in list: LayoutContainer, match: IndexMatch?, resizeRun: Int, learned: LearnedLengths,
    presentation: ListPresentation
  ) {
    let container = sideways.container(list, for: description.sideways)
    var input: LayoutInput = description.layoutInput(
      in: container, registry: presentation.registry, flowDefaults: presentation.flowDefaults)
    input.takesGuesses = takesGuesses
    if description.handlers.hasExtras {
      columnCount = description.setting(ZoomSetting.self) == nil ? nil : input.columnCount
    }
    if match?.isIdentity != false && fits(input, isNew: match != nil) {
      if match != nil { reportProblems(to: presentation.log) }
      return
    }
    if lastInput?.measuresAlike(input) == false { learned.startAgain(in: self) }
    let survivors: IndexMatch =
      geometry == nil ? IndexMatch(oldCount: 0, newCount: count) : match ?? IndexMatch(identity: count)
    geometry = input.makeGeometry(
      previous: measurements(for: input, inRun: resizeRun, keepsItems: survivors.isIdentity),
      surviving: survivors.runs.map { SurvivingRun(old: $0.old, new: $0.new, count: $0.count) })
    lastInput = ComparableInput(
      layout: input.layout, container: container, supplementaries: input.supplementaries,
      preferredHeight: input.preferredHeight, flowDefaults: Self.flowDefaults(of: input),
      readsItems: readsItems(input), loops: input.loops)
    learned.giveGuesses(to: self, mayReflow: false)
    knowsPreferredHeight = input.preferredHeight != nil
    if case .written = description.rows { recordWrittenHeights(survivors, presentation.registry, container) }
    reportProblems(to: presentation.log)
  }

  /// The height that a row states for itself, if the layout lets it.
  func statedHeight(of row: ListRow, cellType: (any ListCell.Type)?) -> ItemHeight? {
    switch geometry?.rowHeights {
    case .open: row.height ?? (knowsPreferredHeight ? nil : cellType?.preferredHeight)
    case .overridable: row.height
    case .ignored, nil: nil
    }
  }

  /// The geometry whose measurements a new one for `input` should start from.
  private func measurements(for input: LayoutInput, inRun run: Int, keepsItems: Bool) -> (
    any SectionGeometry
  )? {
    if beforeResizes?.run != run || !keepsItems { beforeResizes = nil }
    guard keepsItems, let geometry, let last = lastInput, !last.measuresAlike(input) else { return geometry }
    if let before = beforeResizes, before.input.measuresAlike(input) { return beforeResizes.take()?.geometry }
    if beforeResizes == nil && last.dependsOnEarlierItems { beforeResizes = (run, last, geometry) }
    return geometry
  }

  private static func flowDefaults(of input: LayoutInput) -> [FlowMetrics] {
    input.layout.usesFlowDefaults ? [input.flowDefaults] : []
  }

  /// Whether the geometry depends on the items' content, which may differ in a description with the same ids.
  private func readsItems(_ input: LayoutInput) -> Bool {
    if case .written = description.rows { return true }
    return input.itemSize != nil || input.spansWidth != nil || input.itemHeight != nil
      || input.columnSpan != nil || input.stickyBadge != nil
  }

  /// Whether the geometry is still right for `input`, given the same items.
  private func fits(_ input: LayoutInput, isNew: Bool) -> Bool {
    guard let last = lastInput, last.layout.isSame(as: input.layout),
      last.supplementaries == input.supplementaries, last.preferredHeight == input.preferredHeight,
      last.flowDefaults == Self.flowDefaults(of: input), last.loops == input.loops
    else { return false }
    if isNew && (last.readsItems || readsItems(input)) { return false }
    guard last.container != input.container else { return true }
    // A keyboard changes only the container's length, which many layouts do not read.
    let axis = input.container.axis
    return !input.readsContainerLength && last.container.axis == axis
      && axis.turn(last.container.size).length > 0
      && last.container.scale == input.container.scale
      && axis.turn(last.container.size).breadth == axis.turn(input.container.size).breadth
  }

  /// Hand-written rows are few and already made, so their heights count before they are first shown.
  private func recordWrittenHeights(
    _ survivors: IndexMatch, _ registry: CellRegistry, _ container: LayoutContainer
  ) {
    guard let geometry, geometry.rowHeights != .ignored else { return }
    let breadth: Double = container.axis.turn(container.size).breadth
    // Reading an element between two records could make a waterfall reflow each time.
    let sizes: [(index: Int, size: AxisSize?)] = (0..<count).compactMap { index in
      let row: ListRow = description.row(for: description.items.item(at: index))
      guard let fitting = geometry.element(at: .item(index))?.fitting else { return nil }
      guard let height = statedHeight(of: row, cellType: registry.cellType(for: row)) else {
        return fitting.isMeasured ? nil : (index, nil)
      }
      let length: Double = height.length(itemBreadth: fitting.size.breadth, sectionBreadth: breadth)
      guard !height.isEstimated || survivors.oldIndex(ofNew: index) == nil, length > 0,
        length <= LayoutLimit.length
      else { return nil }
      return (index, AxisSize(length: length, breadth: fitting.size.breadth))
    }
    for (index, size) in sizes { _ = geometry.record(size, at: .item(index)) }
  }

  func report(_ problem: LayoutProblem, to log: DiagnosticLog) {
    let item = problem.item.flatMap { $0 < count ? description.items.id(at: $0) : nil }
    log.report(ListDiagnostic(section: description.id, item: item, cause: problem.cause, fix: problem.fix))
  }

  private func reportProblems(to log: DiagnosticLog) {
    for problem in geometry?.problems ?? [] { report(problem, to: log) }
    if description.handlers.hasExtras { description.reportFaults(to: log) }
  }
}
