import ListwrightTesting
import SeededRandom

// The steps and the promises of the list's settings.
extension ModelWorld {
  /// The room that the safe area and the content insets take at each end of the list.
  var startInset: Double { inset(list.axis == .vertical ? \.top : \.leading) }
  var endInset: Double { inset(list.axis == .vertical ? \.bottom : \.trailing) }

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
      let room =
        list.axis == .vertical
        ? size.width - inset(\.leading) - inset(\.trailing) : size.height - inset(\.top) - inset(\.bottom)
      try require(
        section.layout == .grid || (section.layout, section.feature) == (.pattern, .columnSpans)
          || abs(breadth - room) < 0.01, "rows keep inside the insets",
        "\(breadth) is not \(room)")
      // A header that has never been in view still has its estimated length.
      let header = list.engine.frame(section: index, kind: .header, item: -1).map(span)
      let start = span(of: first).start - (header.map { $0.end - $0.start } ?? 0)
      if index == 0 && list.contentLength >= viewportLength {
        try require(
          abs(start + list.offset - startInset) < 0.51, "rows keep inside the insets",
          "the first is at \(start)")
      }
    }
  }

  /// The gap between the rows of two sections. A header is skipped, since it may never have been measured.
  func checkSectionSpacing() throws(Violation) {
    guard !data.hasBadSizes else { return }
    let spans = restingSpans()
    for (previous, next) in zip(data.sections, data.sections.dropFirst())
    where next.header == nil && previous.layout != .compositional {
      let ends = previous.items.compactMap { spans[ItemKey($0.id, in: previous.id)]?.end }
      let starts = next.items.compactMap { spans[ItemKey($0.id, in: next.id)]?.start }
      guard let end = ends.max(), let start = starts.min() else { continue }
      let gap = start - end - (previous.footer ?? 0)
      try require(abs(gap - list.sectionSpacing) < 0.51, "sections keep their spacing", "the gap is \(gap)")
    }
  }

  /// The working range holds the viewport and that many more on one side of it, and nothing beyond.
  func checkWorkingRange() throws(Violation) {
    guard !data.hasRepeats, !data.hasBadSizes else { return }
    let carousels = Set(data.sections.filter(\.layout.isCarousel).map { AnyHashable($0.id) })
    let spans = restingSpans().filter { !carousels.contains($0.key.section) }
    let reach = viewportLength * list.workingRange
    let allowed = [(0, viewportLength + reach), (-reach, viewportLength)].map { start, end in
      Set(spans.filter { $0.value.end > start + 0.001 && $0.value.start < end - 0.001 }.keys)
    }
    let actual = prefetched.filter { !carousels.contains($0.section) }
    try require(
      allowed.contains(actual), "the working range reaches as far as it is set to",
      "\(allowed.map(actual.symmetricDifference))")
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
