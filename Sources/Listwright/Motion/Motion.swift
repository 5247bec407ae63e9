/// How far an element is drawn from its resting pose. It is a sum of differences, each of which dies away.
///
/// A change adds one difference and leaves the others running, so neither position nor speed ever jumps. The
/// resting pose can change meanwhile, so scrolling and late measurements work during an animation.
@MainActor
struct Motion {
  private var parts: [(animation: RunningAnimation, difference: Pose)] = []

  var isStill: Bool { parts.isEmpty }

  mutating func add(_ difference: Pose, dyingWith animation: RunningAnimation) {
    if let last = parts.indices.last, parts[last].animation === animation {
      parts[last].difference = parts[last].difference.adding(difference, times: 1)
    } else {
      parts.append((animation, difference))
    }
  }

  /// Adds the movement of one edge of another element, so that this one keeps its distance from that.
  mutating func move(with edge: ListEdge, of leader: Motion) {
    for (animation, difference) in leader.parts {
      let shift = AxisRect.zero.moved(along: edge == .end ? difference.frame.end : difference.frame.start)
      parts.append((animation, Pose(frame: shift, opacity: 0)))
    }
  }

  mutating func dropFinished() {
    if !parts.isEmpty { parts.removeAll { $0.animation.isFinished } }
  }

  func applied(to resting: Pose) -> Pose {
    guard !parts.isEmpty else { return resting }
    var pose = parts.reduce(resting) { $0.adding($1.difference, times: $1.animation.remainder) }
    pose.frame.length = max(0, pose.frame.length)
    pose.frame.breadth = max(0, pose.frame.breadth)
    pose.opacity = (0...1).clamping(pose.opacity)
    return pose
  }
}
