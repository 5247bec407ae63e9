import ListwrightTesting

/// One result that the rule allows for a step.
struct Outcome {
  /// What must be true of the scene after the step.
  enum Claim {
    case starts(AnchorScene.Element, at: Double)
    case sectionStarts(Int, at: Double)
    case rests(at: ListEdge)
    case impossible(String)

    /// A pinned header may be drawn away from its own place, so a header is judged by the start of its section.
    static func placed(_ element: AnchorScene.Element, at start: Double) -> Claim {
      if case .header(let id) = element { .sectionStarts(id, at: start) } else { .starts(element, at: start) }
    }

    /// How far the content would have to move towards the viewport's end for the claim to be exact.
    func error(in scene: AnchorScene) -> Double? {
      switch self {
      case .starts(let element, let start):
        Self.error(of: start, from: scene.spans[element], orAnyOf: scene.possibleStarts[element])
      case .sectionStarts(let id, let start):
        Self.error(
          of: start, from: scene.section(of: .header(section: id))?.extent,
          orAnyOf: scene.possibleStarts[.header(section: id)])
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
      case .sectionStarts(let id, let start):
        "section \(id) at \(start), but it is \(error(in: scene) ?? .nan) short"
      case .rests(let edge): "the list at its \(edge), but it is \(abs(error(in: scene) ?? 0)) away"
      case .impossible(let reason): reason
      }
    }

    private static func error(of start: Double, from span: Span?, orAnyOf starts: ClosedRange<Double>?)
      -> Double?
    {
      starts.map { start - max($0.lowerBound, min(start, $0.upperBound)) } ?? span.map { start - $0.start }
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
