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
      guard let violation = await ModelWorld.play(seed: seed, steps).violation else { continue }
      let shrunk = await ModelStep.shrink(steps) {
        await ModelWorld.play(seed: seed, $0).violation?.promise == violation.promise
      }
      let detail = await ModelWorld.play(seed: seed, shrunk).violation?.detail ?? violation.detail
      Issue.record("Seed \(seed) breaks \"\(violation.promise)\" with \(shrunk): \(detail)")
      failures += 1
    }
  }

  @Test func whatIsDrawnDoesNotDependOnWhatTheCellsCost() async {
    let environment = ProcessInfo.processInfo.environment
    let total = environment["LISTWRIGHT_SOAK_STEPS"].flatMap { Int($0) } ?? 2_000
    let first = environment["LISTWRIGHT_SOAK_SEED"].flatMap { Int($0) } ?? 0
    for seed in first..<first + max(1, total / Self.stepsPerSeed / 5) {
      // A cell that updates the list when it is configured would itself make the data depend on the time.
      let steps = ModelStep.sequence(seed: seed, count: Self.stepsPerSeed).filter {
        $0.kind != .updateFromCallback
      }
      guard let first = await Self.difference(seed: seed, steps) else { continue }
      let shrunk = await ModelStep.shrink(steps) { await Self.difference(seed: seed, $0) != nil }
      let (free, costly) = await Self.difference(seed: seed, shrunk) ?? first
      Issue.record("Seed \(seed) draws otherwise with \(shrunk):\n\(free)\n-- with costs --\n\(costly)")
    }
  }

  /// The first pictures that differ between a run without costs and one with them, or else a promise that either breaks.
  static func difference(seed: Int, _ steps: [ModelStep]) async -> (free: String, costly: String)? {
    let free = await ModelWorld.play(seed: seed, steps, hasCosts: false)
    let costly = await ModelWorld.play(seed: seed, steps, hasCosts: true)
    if free.violation != nil || costly.violation != nil {
      return (free.violation.map { "\($0)" } ?? "", costly.violation.map { "\($0)" } ?? "")
    }
    return zip(free.pictures, costly.pictures).first { $0 != $1 }
  }

  /// These seeds reach rare cases: an item that changes section during a band or a drag, a saved row that has shrunk,
  /// a drag among sections that share an id, and a drop in the frame in which a pinned header comes over its target.
  @Test(arguments: [476, 8_034, 12_611, 15_410, 1_997])
  func everyPromiseHoldsInARareCase(seed: Int) async {
    let result = await ModelWorld.play(seed: seed, ModelStep.sequence(seed: seed, count: Self.stepsPerSeed))
    #expect(result.violation?.promise == nil)
  }

  @Test(arguments: [
    (21, [ModelWorld.Sighting.selectedTableRow, .selectedUnloadedRow, .failedRow, .refusedMenu]),
    (257, [.lateRow, .outdatedRows]), (1_949, [.menuAfterLoading]),
  ])
  func everyPromiseHoldsInTablesAndPagedSections(seed: Int, sightings: [ModelWorld.Sighting]) async {
    let result = await ModelWorld.play(seed: seed, ModelStep.sequence(seed: seed, count: Self.stepsPerSeed))
    #expect(result.violation?.promise == nil)
    #expect(
      result.sightings.isSuperset(of: sightings), "The seed no longer reaches these, so pin one that does.")
  }

  @Test func shrinkingKeepsOnlyTheStepsThatMatter() async {
    let steps = (0..<40).map { ModelStep(kind: .tick, seed: $0) }
    let shrunk = await ModelStep.shrink(steps) { Set($0.map(\.seed)).isSuperset(of: [7, 8, 31]) }
    #expect(shrunk.map(\.seed) == [7, 8, 31])
  }
}
