import Foundation
import Testing

/// Random choices, changes to the data and actions, checked against the ninth promise.
@MainActor
struct ChoosingModelTests {
  /// A step is a whole choice and its action, which is about as much as ten steps of the other model tests.
  static let stepsPerSeed = 5

  private func play(seed: Int, _ steps: [Int]) async -> (fault: String?, world: ChoosingWorld) {
    let world = ChoosingWorld(seed: seed)
    for step in steps { if let fault = await world.play(step) { return (fault, world) } }
    return (nil, world)
  }

  /// In each, a chosen row goes and others come in one reload, so the source cannot know that it has not moved far away.
  @Test(arguments: [
    (453, 2_269), (800, 4_003), (1_142, 5_714), (1_196, 5_981), (2_102, 10_511), (2_666, 13_333),
  ])
  func anActionIsRefusedWhenNewRowsHideARemoval(seed: Int, step: Int) async {
    let (fault, world) = await play(seed: seed, [step])
    #expect(fault == nil && world.tally.ran.isEmpty && world.tally.refused.count == 1)
  }

  @Test func anActionGetsTheChosenRowsAsTheyAreOrDoesNotRun() async {
    let environment = ProcessInfo.processInfo.environment
    let total = environment["LISTWRIGHT_SOAK_STEPS"].flatMap { Int($0) } ?? 2_400
    let first = environment["LISTWRIGHT_SOAK_SEED"].flatMap { Int($0) } ?? 0
    var (failures, ran, refused) = (0, Set<ChoosingWorld.Act>(), Set<ChoosingWorld.Act>())
    for seed in first..<first + max(1, total / 10 / Self.stepsPerSeed) where failures < 8 {
      let steps = (0..<Self.stepsPerSeed).map { seed * Self.stepsPerSeed + $0 }
      let (fault, world) = await play(seed: seed, steps)
      ran.formUnion(world.tally.ran)
      refused.formUnion(world.tally.refused)
      guard let fault else { continue }
      let shrunk = await ModelStep.shrink(steps) { await play(seed: seed, $0).fault != nil }
      Issue.record("Seed \(seed) with \(shrunk): \(await play(seed: seed, shrunk).fault ?? fault)")
      failures += 1
    }
    if total >= 2_400 { #expect(ran == Set(ChoosingWorld.Act.allCases) && refused == ran) }
  }
}
