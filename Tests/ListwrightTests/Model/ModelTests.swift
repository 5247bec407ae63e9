import Foundation
import Testing

/// Random sequences of everything that an app and its user can do, checked against the promises after each step.
@MainActor
struct ModelTests {
  static let stepsPerSeed = 50

  @Test func everyPromiseHoldsAfterEveryStep() async {
    let environment = ProcessInfo.processInfo.environment
    let total = environment["LISTWRIGHT_SOAK_STEPS"].flatMap { Int($0) } ?? 2_000
    let first = environment["LISTWRIGHT_SOAK_SEED"].flatMap { Int($0) } ?? 0
    var failures = 0
    for seed in first..<first + max(1, total / Self.stepsPerSeed) where failures < 8 {
      let steps = ModelStep.sequence(seed: seed, count: Self.stepsPerSeed)
      guard let violation = await ModelWorld.play(seed: seed, steps) else { continue }
      let shrunk = await ModelStep.shrink(steps) {
        await ModelWorld.play(seed: seed, $0)?.promise == violation.promise
      }
      let detail = await ModelWorld.play(seed: seed, shrunk)?.detail ?? violation.detail
      Issue.record("Seed \(seed) breaks \"\(violation.promise)\" with \(shrunk): \(detail)")
      failures += 1
    }
  }

  /// These seeds reach rare cases: an item that changes section during a band or a drag, a saved row that has shrunk,
  /// and a drag among sections that share an id.
  @Test(arguments: [476, 8_034, 12_611, 15_410])
  func everyPromiseHoldsInARareCase(seed: Int) async {
    let violation = await ModelWorld.play(
      seed: seed, ModelStep.sequence(seed: seed, count: Self.stepsPerSeed))
    #expect(violation?.promise == nil)
  }

  @Test func shrinkingKeepsOnlyTheStepsThatMatter() async {
    let steps = (0..<40).map { ModelStep(kind: .tick, seed: $0) }
    let shrunk = await ModelStep.shrink(steps) { Set($0.map(\.seed)).isSuperset(of: [7, 8, 31]) }
    #expect(shrunk.map(\.seed) == [7, 8, 31])
  }
}
