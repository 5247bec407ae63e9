import ListwrightTesting
import SeededRandom

// The steps and the promises of paging.
extension ModelWorld {
  /// A loader, and what the documentation says that it should be doing.
  struct Pager {
    let source: ModelLoader
    var phase = ModelLoader.Phase.idle
    var loadCount = 0
    /// The items when the last load began. It is nil if the loader may run again without new ones.
    var loadedAt: [ItemKey]?
    /// Whether anything has happened since then that could have changed the items or moved the edge.
    var isDisturbed = false
  }

  /// What paging depends on, as a step found it.
  struct PagingState {
    var offset: Double
    var contentLength: Double
    var nearEdges: [ListEdge]
    var updateCount: Int
  }

  var pagingState: PagingState {
    let (offset, length) = (list.offset, list.contentLength)
    let near = [ListEdge.start, .end].filter {
      list.isOnScreen && ($0 == .start ? offset : length - viewportLength - offset) < viewportLength - 0.01
    }
    return PagingState(
      offset: offset, contentLength: length, nearEdges: near, updateCount: updateCount)
  }

  /// Gives an edge a new loader, or none, which must cancel the load that is under way there.
  func replaceLoader(_ random: inout SeededRandom) async throws(Violation) {
    let edge = [ListEdge.start, .end].pick(&random)
    var pages = SeededRandom(seed: .random(in: 0..<10_000, using: &random))
    let source = ModelLoader { [unowned self] in
      data.addPage(at: edge, using: &pages)
      show(animated: true)
    }
    let old = pagers[edge]
    pagers[edge] = [Pager(source: source), Pager(source: source), nil].pick(&random)
    if .random(using: &random) { list.scroll(by: edge == .start ? -1e9 : 1e9) }
    let wasLoading = old?.source.phase == .loading
    if wasLoading { try await ModelLoader.wait("a load runs") { old?.source.isWaiting == true } }
    list.startLoader = pagers[.start]?.source.loader
    list.endLoader = pagers[.end]?.source.loader
    guard let old, wasLoading else { return }
    try await ModelLoader.wait("a replaced loader is cancelled") { old.source.cancelCount == 1 }
  }

  /// Ends a load that is under way, or else starts a loader that has stopped afresh.
  func answerLoader(_ random: inout SeededRandom) async throws(Violation) {
    let edges = [ListEdge.start, .end].filter { pagers[$0].map { $0.phase != .idle } == true }
    guard let edge = edges.randomElement(using: &random), let pager = pagers[edge] else { return }
    if pager.phase == .loading {
      let outcome = [ModelLoader.Outcome.page, .page, .lastPage, .nothing, .failure].pick(&random)
      pagers[edge]?.phase = outcome == .lastPage ? .finished : outcome == .failure ? .failed : .idle
      // A loader that has added nothing is asked again a moment later. `ReadingModelTests` counts how often.
      if outcome == .nothing { pagers[edge]?.isDisturbed = true }
      // How many other tasks run during the wait depends on the machine's threads. A source that could load the new rows
      // meanwhile would have them ready for the next pass in some runs and not in others.
      for source in sources.values { source.isPaused = true }
      defer { for source in sources.values { source.isPaused = false } }
      return try await pager.source.finish(with: outcome)
    }
    let resets = Bool.random(using: &random)
    if resets { pager.source.loader.reset() } else { pager.source.loader.retry() }
    guard resets || pager.phase == .failed else { return }
    pagers[edge]?.phase = .idle
    pagers[edge]?.loadedAt = nil
  }

  func checkPaging(_ step: ModelStep, from before: PagingState) async throws(Violation) {
    let now = pagingState
    // In a step of several frames, an edge may come and go between the two states that are seen here.
    let hasMoved =
      before.offset != now.offset || before.contentLength != now.contentLength
      || before.nearEdges != now.nearEdges || before.updateCount != now.updateCount || isLifting
      || ![.answerLoader, .tick, .select, .updateFromCallback].contains(step.kind)
    for edge in [ListEdge.start, .end] {
      guard var pager = pagers[edge] else { continue }
      pager.isDisturbed = pager.isDisturbed || hasMoved
      // Rows that have only changed their order are no page, nor are any that leave the count and both ends as they were.
      let hasNewRows =
        pager.loadedAt.map { old in
          Set(old) != Set(data.keys)
            && (old.count != data.keys.count || old.first?.id != data.keys.first?.id
              || old.last?.id != data.keys.last?.id)
        } ?? true
      let isDue = showsData && hasNewRows && now.nearEdges.contains(edge)
      if pager.phase == .idle && (isDue || (pager.isDisturbed && pager.source.phase == .loading)) {
        let isSingleFrame =
          [.plainUpdate, .request, .scroll].contains(step.kind) && !isLifting && !hasPagedSection
        try require(
          !isSingleFrame || now.updateCount > before.updateCount + (step.kind == .plainUpdate ? 1 : 0)
            || distance(to: edge) < viewportLength + 0.01,
          "a loader waits for its edge", "the \(edge) is \(distance(to: edge)) away")
        (pager.phase, pager.loadedAt) = (.loading, data.keys)
        pager.isDisturbed = hasMoved && step.kind != .replaceLoader
        pager.loadCount += 1
      }
      if list.isOnScreen && distance(to: edge) > viewportLength + 0.01 { pager.loadedAt = nil }
      pagers[edge] = pager
      try require(
        pager.source.phase == pager.phase, "a loader runs when it is due, and only then",
        "the one at the \(edge) is \(pager.source.phase), not \(pager.phase)")
      if pager.phase == .loading { try await ModelLoader.wait("a load runs") { pager.source.isWaiting } }
      try require(
        pager.source.callCount == pager.loadCount, "a load calls its closure once",
        "\(pager.loadCount) loads made \(pager.source.callCount) calls")
    }
  }

  private func distance(to edge: ListEdge) -> Double {
    edge == .start ? list.offset : list.contentLength - viewportLength - list.offset
  }
}
