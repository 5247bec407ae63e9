import ListwrightTesting

/// One result that the rule allows for a step.
struct Outcome {
  /// What must be true of the scene after the step.
  enum Claim {
    case starts(AnchorScene.Element, at: Double)
    case rests(at: ListEdge)
    case impossible(String)

    /// How far the content would have to move towards the viewport's end for the claim to be exact.
    func error(in scene: AnchorScene) -> Double? {
      switch self {
      case .starts(let element, let start):
        scene.possibleStarts[element].map { start - max($0.lowerBound, min(start, $0.upperBound)) }
          ?? scene.spans[element].map { start - $0.start }
      case .rests(let edge): edge == .start ? scene.roomBefore : -scene.roomAfter
      case .impossible: nil
      }
    }

    /// As much of the error as the list had room to correct.
    func avoidableError(in scene: AnchorScene) -> Double? {
      error(in: scene).map { max(-scene.roomAfter, min($0, scene.roomBefore)) }
    }

    func text(in scene: AnchorScene) -> String {
      switch self {
      case .starts(let element, let start):
        "\(element) at \(start), but it is at \(scene.spans[element].map { "\($0.start)" } ?? "no place")"
      case .rests(let edge): "the list at its \(edge), but it is \(abs(error(in: scene) ?? 0)) away"
      case .impossible(let reason): reason
      }
    }
  }

  /// With no claims, the list may be anywhere.
  var claims: [Claim]
  var lines: Set<RuleLine>
  var belief: Belief

  init(_ claims: [Claim], _ lines: Set<RuleLine>, _ belief: Belief) {
    self.claims = claims
    self.lines = lines
    self.belief = belief
  }

  func brokenClaim(in scene: AnchorScene) -> Claim? {
    claims.first { abs($0.avoidableError(in: scene) ?? .infinity) > Span.tolerance }
  }

  func isClamped(in scene: AnchorScene) -> Bool {
    claims.contains { abs($0.error(in: scene) ?? 0) > Span.tolerance }
  }
}

extension [Outcome] {
  func adding(_ lines: RuleLine?...) -> [Outcome] {
    map { Outcome($0.claims, $0.lines.union(lines.compactMap { $0 }), $0.belief) }
  }
}
