/// A distance that dies away, as when a flung carousel or a swiped row comes to rest.
struct Glide {
  private var distance: Double = 0
  private var start: Double = 0
  private var duration: Double = 0

  /// Creates a glide that is already at rest.
  init() {}

  /// Creates a distance that does not die away, as while a finger holds it.
  init(holding distance: Double) {
    self.distance = distance
    duration = .infinity
  }

  init(from distance: Double, at time: Double, duration: Double) {
    self.distance = distance
    self.duration = duration
    start = time
  }

  /// The seconds that a glide over `distance` takes if it starts at the finger's speed. A cubic curve starts at
  /// three times its average speed. The result is bounded, so that a glide is neither abrupt nor sluggish.
  static func duration(covering distance: Double, velocity: Double) -> Double {
    velocity * distance > 0 ? (0.25...1.5).clamping(3 * distance / velocity) : 0.3
  }

  func value(at time: Double) -> Double {
    guard duration > 0, time - start < duration else { return 0 }
    let left: Double = 1 - max(0, time - start) / duration
    return distance * left * left * left
  }

  /// Has the glide take the rest of its time to die away from another distance.
  mutating func continueFrom(_ newDistance: Double, at time: Double) {
    self = Glide(from: newDistance, at: time, duration: duration - max(0, time - start))
  }

  func isMoving(at time: Double) -> Bool {
    duration.isFinite && value(at: time) != 0
  }
}
