/// Judges where a list holds still, from its descriptions and its frames alone.
struct AnchorOracle {
  /// How many steps each line of the rule has decided.
  private(set) var counts: [RuleLine: Int] = [:]
  private(set) var scene: AnchorScene
  private var beliefs: Set<Belief> = [Belief()]
  private var carouselBeliefs: [Int: Set<Belief>] = [:]
  /// The scene in which the last restored position was saved.
  private var saved: AnchorScene?

  init(_ scene: AnchorScene) {
    self.scene = scene
  }

  /// Starts again with a new list, and keeps the counts.
  mutating func open(_ scene: AnchorScene) {
    (self.scene, beliefs, carouselBeliefs) = (scene, [Belief()], [:])
  }

  /// Throws unless `next` is a scene that the rule allows after `event`.
  mutating func check(_ event: AnchorEvent, gave next: AnchorScene) throws(Violation) {
    if case .restore(let scene) = event { saved = scene }
    let change = SceneChange(before: scene, after: next, saved: saved)
    beliefs = try judge(beliefs.flatMap { change.outcomes(of: event, $0) }, of: change)
    // A section that has another layout for a while may or may not remember its time as a carousel.
    var remaining = carouselBeliefs.mapValues { $0.union([Belief()]) }
    for (id, after) in next.carousels.sorted(by: { $0.key < $1.key }) {
      guard let before = scene.carousels[id], before.kind == after.kind else {
        // If it does, the card that it remembers may be any of those that it now shows.
        remaining[id]?.formUnion(after.items(in: .viewport).map { Belief(reading: $0) })
        continue
      }
      let change = SceneChange(before: before, after: after)
      let outcomes = (carouselBeliefs[id] ?? [Belief()]).flatMap { change.carouselOutcomes(of: event, $0) }
      remaining[id] = try judge(outcomes, of: change)
    }
    (scene, carouselBeliefs) = (next, remaining)
  }

  /// Returns the beliefs of the outcomes that came true.
  private mutating func judge(_ outcomes: [Outcome], of change: SceneChange) throws(Violation) -> Set<Belief>
  {
    let after = change.after
    let met = outcomes.filter { $0.brokenClaim(in: after) == nil }
    guard !met.isEmpty else { throw Self.violation(of: outcomes, in: change) }
    // A line has decided nothing if another explains the result too, or if an end of the list does.
    if met.allSatisfy({ !$0.isClamped(in: after) }) {
      for line in Self.commonLines(of: met) where RuleLine.ofCarousels.contains(line) == (after.kind != .list)
      {
        counts[line, default: 0] += 1
      }
    }
    return Set(
      met.flatMap { outcome in
        let isClamped =
          outcome.lines.contains(.stillness) ? outcome.belief.wasClamped : outcome.isClamped(in: after)
        return outcome.belief.with(\.wasClamped, isClamped).forgettingWhatIsHidden(in: after)
      })
  }

  private static func commonLines(of outcomes: [Outcome]) -> [RuleLine] {
    RuleLine.allCases.filter { line in outcomes.allSatisfy { $0.lines.contains(line) } }
  }

  private static func violation(of outcomes: [Outcome], in change: SceneChange) -> Violation {
    let expectations = outcomes.map { outcome in
      let lines = RuleLine.allCases.filter(outcome.lines.contains).map { "\($0)" }.joined(separator: ", ")
      return "expected \(outcome.brokenClaim(in: change.after)?.text(in: change.after) ?? "") (\(lines))"
    }
    let common = commonLines(of: outcomes)
    let named =
      common.isEmpty
      ? RuleLine.allCases.filter { line in outcomes.contains { $0.lines.contains(line) } } : common
    return Violation(
      promise: named.map(\.rawValue).joined(separator: common.isEmpty ? "; or " : "; "),
      detail: Set(expectations).sorted().prefix(6).joined(separator: "\nor ")
        + "\nbefore: \(text(of: change.before))\nafter: \(text(of: change.after))")
  }

  private static func text(of scene: AnchorScene) -> String {
    let shown = scene.sections.flatMap { [.header(section: $0.id)] + $0.items.map(AnchorScene.Element.item) }
      .filter { scene.shows($0, in: .viewport) }
      .compactMap { element in scene.spans[element].map { "\(element) \($0.start)...\($0.end)" } }
    return
      "\(scene.kind) in \(scene.safeArea.start)...\(scene.safeArea.end), with \(scene.roomBefore) before "
      + "and \(scene.roomAfter) after, draws \(shown.joined(separator: ", "))"
  }
}
