import SeededRandom

/// One thing that an app or its user does. Its details come from its own seed, so any step can be left out.
struct ModelStep: CustomStringConvertible {
  enum Kind: CaseIterable {
    case update, plainUpdate, updateFromCallback, switchLayout, growCell
    case scroll, jump, request, animatedRequest, resize, inset, toggleScreen
    case tick, settle, select, tap, key, pan, lift, drag, drop
    case replaceLoader, answerLoader, save, restore, toggleObserving, changeStore
    case toggleController, updateController, beginEditing, endEditing, setting
    case steer, feature, reserve
    case editMode, selectAll, sweep, dragOut, menu, moveByKey, typeName, hover
    case disturbSource, mendSources
  }

  var kind: Kind
  var seed: Int

  var description: String { "\(kind)(\(seed))" }

  static func sequence(seed: Int, count: Int) -> [ModelStep] {
    var random = SeededRandom(seed: seed)
    let ofSources: [Kind] = [.disturbSource, .disturbSource, .mendSources, .mendSources, .mendSources]
    let kinds =
      Kind.allCases.filter { !ofSources.contains($0) } + [
        .update, .update, .update, .scroll, .scroll, .scroll, .tick, .tick, .settle, .drag,
      ]
      + [.answerLoader, .answerLoader, .setting, .setting]
      + (ModelWorld.hasAllKinds(seed: seed) ? ofSources + [.menu, .selectAll, .request] : [])
    return (0..<count).map { _ in
      ModelStep(kind: kinds.pick(&random), seed: .random(in: 0..<10_000, using: &random))
    }
  }

  /// Leaves out as many steps as it can while `fails` still holds.
  @MainActor static func shrink<Step: Sendable>(_ steps: [Step], fails: ([Step]) async -> Bool) async
    -> [Step]
  {
    var steps = steps
    var size = max(1, steps.count / 2)
    while size > 0 {
      var start = 0
      let before = steps.count
      while start < steps.count {
        var shorter = steps
        shorter.removeSubrange(start..<min(steps.count, start + size))
        if await fails(shorter) { steps = shorter } else { start += size }
      }
      if size > 1 || steps.count == before { size /= 2 }
    }
    return steps
  }
}
