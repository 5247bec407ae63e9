import ListwrightTesting
import SeededRandom

// The promises about a step: what it may move, and what it must keep.
extension ModelWorld {
  typealias View = HeadlessList.DrawnView

  /// Plays `steps`, checking after each, and then checks the settled list.
  static func play(seed: Int, _ steps: [ModelStep]) async -> Violation? {
    let world = ModelWorld(seed: seed)
    do throws(Violation) {
      for step in steps + [ModelStep(kind: .settle, seed: 0)] { try await world.check(step) }
      return nil
    } catch {
      return error
    }
  }

  func require(_ holds: Bool, _ promise: String, _ detail: @autoclosure () -> String) throws(Violation) {
    if !holds { throw Violation(promise: promise, detail: detail()) }
  }

  /// Where a frame starts and ends along the list, from the viewport's start.
  func span(of frame: ListRect) -> (start: Double, end: Double) {
    if list.axis == .vertical { return (frame.y, frame.maxY) }
    return list.layoutDirection == .leftToRight
      ? (frame.x, frame.maxX) : (size.width - frame.maxX, size.width - frame.x)
  }

  var viewportLength: Double { list.axis == .vertical ? size.height : size.width }

  /// Where every item would rest, by key. While an item is lifted the list shows another order, so it is empty.
  func restingSpans() -> [ItemKey: (start: Double, end: Double)] {
    guard list.isOnScreen, !isLifting, !data.hasRepeats else { return [:] }
    var spans: [ItemKey: (start: Double, end: Double)] = [:]
    for (index, section) in data.sections.enumerated() {
      for (position, item) in section.items.enumerated() {
        spans[ItemKey(item.id, in: section.id)] = list.engine.frame(section: index, kind: nil, item: position)
          .map(span)
      }
    }
    return spans
  }

  private var isAtAnEnd: Bool { list.offset < 0.5 || list.offset > list.contentLength - viewportLength - 0.5 }

  private func check(_ step: ModelStep) async throws(Violation) {
    let before = list.drawnViews
    let (spans, shown, wasLifting) = (restingSpans(), updateCount, isLifting)
    let paging = pagingState
    try await perform(step)
    let after = list.drawnViews
    isLifting = after.contains { $0.state.isDragged && $0.identity?.isRemoved == false }
    let isPlain =
      updateCount - shown == ([.update, .plainUpdate, .switchLayout].contains(step.kind) ? 1 : 0)

    try checkViews(after)
    try checkAnswers(against: after)
    let mustAnimate = canAnimate && (step.kind == .growCell || !updatesOutrunAnimation)
    if isPlain && [.update, .switchLayout, .growCell].contains(step.kind) && !wasLifting && mustAnimate {
      try checkNothingJumps(from: before, to: after)
    }
    if step.kind == .scroll && isPlain && !isAtAnEnd && !isLifting { try checkScroll(step, from: spans) }
    if step.kind == .request && isPlain { try checkLanding(step) }
    try checkSelection(step, isPlain: isPlain && !wasLifting)
    try checkControllers()
    try checkEditing()
    try checkRowStates(after)
    try checkSettings()
    if step.kind == .settle { try checkSettledScene() }
    try await checkPaging(step, from: paging)
  }

  private func checkNothingJumps(from before: [View], to after: [View]) throws(Violation) {
    for view in before where view.isVisible && view.placement.opacity > 0.01 && view.identity != nil {
      let same = after.first { $0.cell === view.cell }
      let frames = [view.frame, same?.frame].map { $0.map { [$0.x, $0.y, $0.width, $0.height] } ?? [] }
      try require(
        frames[1].count == 4 && zip(frames[0], frames[1]).allSatisfy { abs($0 - $1) < 0.01 }, "nothing jumps",
        "\(view.content) went from \(frames[0]) to \(frames[1])")
    }
  }

  private func checkScroll(_ step: ModelStep, from spans: [ItemKey: (start: Double, end: Double)])
    throws(Violation)
  {
    let now = restingSpans()
    let moves = spans.filter { $0.value.end > 0 && $0.value.start < viewportLength }.compactMap { key, old in
      now[key].map { old.start - $0.start }
    }
    let distance = Self.distance(of: step)
    try require(
      moves.allSatisfy { abs($0 - distance) < 0.51 }, "a scroll moves what is in view by its distance",
      "\(distance): \(moves)")
  }

  private func checkLanding(_ step: ModelStep) throws(Violation) {
    var random = SeededRandom(seed: step.seed)
    guard let key = data.keys.randomElement(using: &random), let span = restingSpans()[key], !isAtAnEnd,
      let section = data.sections.first(where: { AnyHashable($0.id) == key.section })
    else { return }
    let start =
      startInset + (section.isPinned ? section.header ?? 0 : 0)
    let end =
      viewportLength - endInset
      - (section.isPinned ? section.footer ?? 0 : 0)
    let error =
      switch Self.alignment(of: step) {
      case .start: span.start - start
      case .end: span.end - end
      case .center: (span.start + span.end - start - end) / 2
      case .nearest:
        span.end - span.start > end - start ? span.start - start : max(0, start - span.start, span.end - end)
      }
    try require(abs(error) <= 0.51 / scale, "a request lands exactly", "\(key) is \(error) off")
  }

  private func checkSelection(_ step: ModelStep, isPlain: Bool) throws(Violation) {
    defer { selected = list.selection }
    guard !isLifting, !data.hasRepeats else { return }
    let keys = data.keys
    try require(
      list.selection.isSubset(of: keys), "state follows identity", "an item that has gone is selected")
    guard isPlain, ![.select, .tap, .key, .selectAll, .sweep, .typeName].contains(step.kind),
      step.kind != .editMode || list.isEditing, canSelectSeveral || selected.count < 2
    else { return }
    let ids = Set(selected.map(\.id))
    try require(
      list.selection == Set(keys.filter { ids.contains($0.id) }), "state follows identity",
      "\(selected) became \(list.selection)")
  }
}
