import Foundation
import Testing

/// Random sequences of whatever could lose the reader's place, judged by an oracle after each event.
@MainActor
struct ReadingModelTests {
  static let stepsPerSeed = 25
  static let defaultStepCount = 1_000

  @Test func theListHoldsStillWhereTheRuleSays() async {
    let environment = ProcessInfo.processInfo.environment
    let total = environment["LISTWRIGHT_SOAK_STEPS"].flatMap { Int($0) } ?? Self.defaultStepCount
    let first = environment["LISTWRIGHT_SOAK_SEED"].flatMap { Int($0) } ?? 0
    var counts: [RuleLine: Int] = [:]
    var broken: Set<String> = []
    for seed in first..<first + max(1, total / Self.stepsPerSeed) where broken.count < 8 {
      let steps = ReadingStep.sequence(seed: seed, count: Self.stepsPerSeed)
      let result = await ReadingWorld.play(seed: seed, steps)
      counts.merge(result.counts, uniquingKeysWith: +)
      guard let violation = result.violation, broken.insert(violation.promise).inserted else { continue }
      let shrunk = await ModelStep.shrink(steps) {
        await ReadingWorld.play(seed: seed, $0).violation?.promise == violation.promise
      }
      let detail = await ReadingWorld.play(seed: seed, shrunk).violation?.detail ?? violation.detail
      Issue.record("Seed \(seed) breaks \"\(violation.promise)\" with \(shrunk):\n\(detail)")
    }
    // A short run replays a few seeds, and a failure ends its seed early, so neither can reach every line.
    guard total >= Self.defaultStepCount, broken.isEmpty else { return }
    #expect(
      RuleLine.allCases.filter { counts[$0] == nil } == [], "These lines of the rule never decided a step.")
  }

  /// Each seed reaches a case in which a list could plausibly do something else.
  @Test(arguments: [
    (1, RuleLine.restoreAwaitsSection), (183, .restoreShowsHalf), (39, .carouselStop), (4, .carouselReturns),
    (15, .editedCardStaysInView), (224, .pageShownElsewhere), (0, .tooFewForPage),
  ])
  func aRareLineOfTheRuleHolds(seed: Int, line: RuleLine) async {
    let result = await ReadingWorld.play(
      seed: seed, ReadingStep.sequence(seed: seed, count: Self.stepsPerSeed))
    #expect(result.violation?.promise == nil)
    #expect(result.counts[line] != nil, "The seed no longer reaches this line, so pin one that does.")
  }
}
