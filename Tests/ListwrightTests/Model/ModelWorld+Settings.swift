import ListwrightTesting
import SeededRandom

@testable import Listwright

// The steps and the promises of the list's settings.
extension ModelWorld {
  /// The room that the safe area and the content insets take at each end of the list.
  var startInset: Double { inset(list.axis == .vertical ? \.top : \.leading) }
  var endInset: Double { inset(list.axis == .vertical ? \.bottom : \.trailing) }

  var breadthInsideInsets: Double {
    list.axis == .vertical
      ? size.width - inset(\.leading) - inset(\.trailing) : size.height - inset(\.top) - inset(\.bottom)
  }

  var canAnimate: Bool { !list.reducesMotion && list.animation.duration > 0 }

  /// Whether the last four updates each came before the animation of the one before was three quarters done.
  /// The list may then show them at once.
  var updatesOutrunAnimation: Bool {
    let times = updateTimes.suffix(5)
    return times.count == 5
      && zip(times, times.dropFirst()).allSatisfy { $1 - $0 < 0.75 * list.animation.duration }
  }

  func changeSetting(_ random: inout SeededRandom) throws(Violation) {
    switch Int.random(in: 0..<11, using: &random) {
    case 0:
      guard list.isOnScreen else { return }
      list.axis = list.axis == .vertical ? .horizontal : .vertical
      show(animated: false)
    case 1: list.layoutDirection = [.leftToRight, .rightToLeft].pick(&random)
    case 2: list.gravity = [.start, .end].pick(&random)
    case 3:
      list.contentInsets = ListInsets(
        top: [0, 12].pick(&random), leading: [0, 6].pick(&random), bottom: [0, 10].pick(&random),
        trailing: [0, 15].pick(&random))
    case 4: list.sectionSpacing = [0, 7, 30].pick(&random)
    case 5: list.workingRange = [0, 0.5, 2].pick(&random)
    case 6: list.selectionMode = [.single, .multiple].pick(&random)
    case 7:
      // A new duration applies from the next frame.
      list.animation.duration = [0, 0.2, 1].pick(&random)
      list.advance(by: 0)
    case 8: list.reducesMotion.toggle()
    case 9: list.flowDefaults.lineSpacing = [3, 14].pick(&random)
    default: try toggleIdentityCheck()
    }
  }

  /// An empty list with the same surroundings and settings.
  func makeTwin() -> HeadlessList {
    let twin = HeadlessList(width: size.width, height: size.height, scale: scale)
    (twin.axis, twin.layoutDirection, twin.gravity) = (list.axis, list.layoutDirection, list.gravity)
    (twin.safeAreaInsets, twin.contentInsets) = (list.safeAreaInsets, list.contentInsets)
    (twin.sectionSpacing, twin.flowDefaults) = (list.sectionSpacing, list.flowDefaults)
    prepare(twin)
    return twin
  }

  func checkSettings() throws(Violation) {
    try require(
      canSelectSeveral || list.selection.count <= 1, "a single selection has one item at most",
      "\(list.selection)")
    try require(
      canAnimate || completions.allSatisfy { $0 == 1 }, "nothing animates while animation is off",
      "\(completions)")
    guard let spacing = list.flowDefaults.lineSpacing, !data.hasRepeats else { return }
    for section in data.sections where section.layout == .flow {
      try require(
        list.flowMetrics(in: section.id)?.lineSpacing == spacing, "a flow takes the list's defaults",
        "\(section.id)")
    }
  }

  /// The insets, against the frames of the settled rows that they border.
  func checkInsets() throws(Violation) {
    guard !data.hasRepeats, !data.hasBadSizes else { return }
    func frame(_ item: ModelItem?, in section: ModelSection) -> ListRect? {
      item.flatMap {
        [.list, .fixedList, .grid, .pattern].contains(section.layout)
          ? list.frame(of: $0.id, in: section.id) : nil
      }
    }
    for (index, section) in data.sections.enumerated() {
      guard let first = frame(section.items.first, in: section) else { continue }
      let breadth = list.axis == .vertical ? first.width : first.height
      let room = breadthInsideInsets
      try require(
        section.layout == .grid || (section.layout, section.feature) == (.pattern, .columnSpans)
          || abs(breadth - room) < 0.01, "rows keep inside the insets",
        "\(breadth) is not \(room)")
      guard index == 0 && list.contentLength >= viewportLength else { continue }
      let start = try span(of: first).start - roomOfFirstHeader(section)
      try require(
        abs(start + list.offset - startInset) < 0.51, "rows keep inside the insets",
        "the first is at \(start)")
    }
  }

  /// The length that the offset counts for the first section's header.
  ///
  /// A list learns a size only when its view shows, even if the cell is ready beside the viewport. So for a header that does
  /// not show, only the list knows whether that is its estimate or a length that it once showed at.
  private func roomOfFirstHeader(_ section: ModelSection) throws(Violation) -> Double {
    guard let header = section.headerItem else { return 0 }
    let shows = list.drawnViews.contains {
      $0.identity?.kind == .header && $0.identity?.order?.0 == 0 && !$0.placement.isNearby
    }
    if shows || section.kind.isTable { return header.length }
    let stack = list.engine.parts.stack
    let room = stack.headerKey(ofSection: 0).flatMap(stack.element(at:))?.frame.length ?? .nan
    try require(
      room == ModelSection.headerEstimate || measured[header.id, default: []].contains(room),
      "a header out of view keeps its estimate or a measured length", "\(room)")
    return room
  }

  /// The working range holds the viewport and that many more on one side of it, and nothing beyond.
  ///
  /// A row that has had a cell and does not show now counts as its estimate or as a length that it was measured at. So an item
  /// must be in the range if the longest of those put it there, and must not be unless the shortest do.
  func checkWorkingRange() throws(Violation) {
    guard !data.hasRepeats, !data.hasBadSizes else { return }
    // Only rows that are loaded enter the range.
    let skipped = Set(
      data.sections.filter { $0.layout.isCarousel || $0.kind.isPaged }.map { AnyHashable($0.id) })
    let drawn = Set(
      list.drawnViews.filter {
        $0.identity?.kind == nil && $0.cell !== edited?.cell && !$0.placement.isNearby
      }.compactMap {
        $0.identity?.item
      })
    func spans(choosing choose: @escaping (Set<Double>) -> Double?) -> [ItemKey: Span] {
      restingSpans(in: list) { [self] item, section in
        if item.id < 0 && data.sections.contains(where: { $0.id == section && $0.kind.isTable }) {
          return item.length
        }
        let estimate = item.id < 0 ? ModelSection.headerEstimate : ModelSection.estimate
        return drawn.contains(item.id)
          ? length(of: item) : choose(measured[item.id, default: []].union([estimate])) ?? 0
      }.filter { !skipped.contains($0.key.section) }
    }
    let (longest, shortest) = (spans { $0.max() }, spans { $0.min() })
    let reach = viewportLength * list.workingRange
    let actual = prefetched.filter { !skipped.contains($0.section) }
    let faults = [Span(start: 0, end: viewportLength + reach), Span(start: -reach, end: viewportLength)].map {
      range in
      let inRange = [longest, shortest].map { Set($0.filter { $0.value.overlap(with: range) > 0.001 }.keys) }
      return inRange[0].intersection(inRange[1]).subtracting(actual).union(
        actual.subtracting(inRange[0].union(inRange[1])))
    }
    try require(faults.contains([]), "the working range reaches as far as it is set to", "\(faults)")
  }

  private func inset(_ edge: KeyPath<ListInsets, Double>) -> Double {
    list.safeAreaInsets[keyPath: edge] + list.contentInsets[keyPath: edge]
  }

  private func toggleIdentityCheck() throws(Violation) {
    guard armed == nil else { return }
    list.checksIdentity.toggle()
    let known = list.diagnostics.count
    show(animated: true)
    let isReported = list.diagnostics.dropFirst(known).contains { $0.cause.contains("is repeated") }
    let idGroups = [data.sections.map(\.id)] + data.sections.map { $0.items.map(\.id) }
    try require(
      isReported == (list.checksIdentity && idGroups.contains { Set($0).count < $0.count }),
      "repeated ids are reported while checksIdentity is on", "reported: \(isReported)")
  }
}
