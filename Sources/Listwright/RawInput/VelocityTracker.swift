/// Estimates the velocity of a finger from its latest moves.
struct VelocityTracker {
  /// How many seconds a move counts for. A finger that has rested for longer has no velocity.
  private static var sampleLifetime: Double { 0.12 }

  private var samples: [(point: ListPoint, time: Double)] = []

  mutating func add(_ point: ListPoint, at time: Double) {
    samples.removeAll { $0.time < time - Self.sampleLifetime }
    samples.append((point, time))
  }

  /// The velocity in points a second.
  func velocity(at time: Double) -> ListPoint {
    let recent = samples.filter { $0.time >= time - Self.sampleLifetime }
    guard let first = recent.first, let last = recent.last, time > first.time else { return .zero }
    let movement = last.point.movement(from: first.point)
    return ListPoint(x: movement.x / (time - first.time), y: movement.y / (time - first.time))
  }
}
