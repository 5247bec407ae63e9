/// Estimates the velocity of a finger from its latest moves.
struct VelocityTracker {
  /// How many seconds a move counts for. A finger that has rested for longer has no velocity.
  private static var sampleLifetime: Double { 0.12 }

  private var moves: [(distance: Double, time: Double)] = []

  mutating func add(_ distance: Double, at time: Double) {
    moves.removeAll { $0.time < time - Self.sampleLifetime }
    moves.append((distance, time))
  }

  /// The velocity in points a second. The oldest move only marks the start, since its own duration is unknown.
  func velocity(at time: Double) -> Double {
    let recent = moves.filter { $0.time >= time - Self.sampleLifetime }
    guard let first = recent.first, time > first.time else { return 0 }
    return recent.dropFirst().reduce(0) { $0 + $1.distance } / (time - first.time)
  }
}
