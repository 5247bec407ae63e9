import Testing

/// Shrunk sequences that have failed in long runs of `ModelTests`. Each is played with costs and without.
@MainActor
struct ModelReplayTests {
  struct Replay: Sendable {
    var seed: Int
    var steps: [ModelStep]

    init(_ seed: Int, _ steps: (ModelStep.Kind, Int)...) {
      self.seed = seed
      self.steps = steps.map { ModelStep(kind: $0, seed: $1) }
    }
  }

  private func check(_ replay: Replay) async {
    guard let (free, costly) = await ModelTests.difference(seed: replay.seed, replay.steps) else { return }
    Issue.record("Seed \(replay.seed):\n\(free)\n-- with costs --\n\(costly)")
  }

  /// A row of no length has a cell, and its estimate ends exactly where the viewport starts.
  @Test(arguments: [
    Replay(156, (.plainUpdate, 5_825), (.setting, 113), (.menu, 6_612), (.update, 5_596)),
    Replay(1233, (.reserve, 1_582)),
    Replay(2154, (.update, 4_262), (.update, 2_654), (.update, 3_068), (.animatedRequest, 1_504)),
  ])
  func anEmptyRowBesideTheViewportDoesNotShow(_ replay: Replay) async { await check(replay) }

  /// A request puts a row that is known to have no length at the end of the viewport.
  @Test(arguments: [
    Replay(
      1806, (.plainUpdate, 2_776), (.replaceLoader, 9_307), (.reserve, 7_035), (.answerLoader, 7_155),
      (.answerLoader, 3_820), (.update, 4_595), (.menu, 9_231), (.answerLoader, 1_001), (.jump, 1_916),
      (.update, 2_353), (.update, 6_532), (.beginEditing, 8_390)),
    Replay(
      1092, (.update, 1_765), (.update, 6_469), (.switchLayout, 4_900), (.steer, 7_397), (.update, 616),
      (.request, 2_934)),
  ])
  func aRequestReachesAnEmptyRow(_ replay: Replay) async { await check(replay) }

  /// A selected row changes section and comes into view, and had a cell only in the run with costs.
  @Test(arguments: [
    Replay(
      722, (.update, 5_020), (.typeName, 418), (.update, 574), (.resize, 6_109), (.key, 2_712),
      (.selectAll, 6_565), (.request, 774), (.scroll, 4_874), (.moveByKey, 5_556))
  ])
  func aRowFromAnotherSectionArrivesAlike(_ replay: Replay) async { await check(replay) }

  /// A carousel has been scrolled as far as its skeleton cards.
  @Test(arguments: [
    Replay(436, (.update, 415), (.animatedRequest, 8_845), (.feature, 53), (.updateController, 6_864)),
    Replay(
      436, (.update, 415), (.setting, 6_785), (.select, 9_504), (.setting, 7_749), (.feature, 53),
      (.key, 2_169)),
    Replay(2518, (.feature, 3_072), (.update, 7_715), (.request, 716)),
    Replay(
      2879, (.switchLayout, 3_513), (.toggleScreen, 9_501), (.toggleScreen, 9_255), (.feature, 9_843),
      (.reserve, 3_073)),
  ])
  func aFreshListShowsTheSameSkeletons(_ replay: Replay) async { await check(replay) }

  /// The first header has a cell beside the viewport, and has never shown.
  @Test(arguments: [
    Replay(781, (.inset, 2_641), (.disturbSource, 5_612)),
    Replay(
      2084, (.update, 433), (.update, 7_656), (.update, 5_960), (.sweep, 2_413), (.replaceLoader, 6_743),
      (.update, 3_320)),
  ])
  func aHeaderThatHasNotShownKeepsItsEstimate(_ replay: Replay) async { await check(replay) }

  /// A load adds nothing, while other code has changed only rows in the middle.
  @Test(arguments: [
    Replay(
      3788, (.update, 8_055), (.replaceLoader, 8_094), (.select, 4_670), (.selectAll, 2_792),
      (.moveByKey, 6_193), (.answerLoader, 5_227)),
    Replay(4824, (.typeName, 3_274), (.replaceLoader, 7_683), (.moveByKey, 1_915), (.answerLoader, 6_822)),
    Replay(6808, (.replaceLoader, 726), (.update, 2_577), (.answerLoader, 8_711)),
    Replay(6895, (.replaceLoader, 9_003), (.update, 5_965), (.answerLoader, 4_787)),
  ])
  func aChangeInTheMiddleIsNoPage(_ replay: Replay) async { await check(replay) }

  /// A page loader adds rows to a paged section, whose source then loads them.
  @Test(arguments: [
    Replay(1009, (.update, 3_941), (.replaceLoader, 3_334), (.answerLoader, 7_637)),
    Replay(
      1573, (.replaceLoader, 9_325), (.answerLoader, 9_358), (.jump, 6_089), (.answerLoader, 7_080),
      (.update, 348)),
  ])
  func aPageForAPagedSectionPlaysAlike(_ replay: Replay) async { await check(replay) }
}
