/// Works out how fast the list is moving from how far each pass has scrolled it.
struct ScrollSpeed {
  /// Points a second towards the end, as of the latest frame.
  private(set) var velocity: Double = 0
  /// The latest velocity that was not zero, and its time. A finger may be lifted in a frame in which it did not move.
  private var lastMove: (velocity: Double, time: Double) = (0, -.infinity)
  /// The host's frame, its time, the time of the frame before, and the distance that its passes have covered.
  private var frame: (number: Int?, time: Double, previousTime: Double, distance: Double) = (nil, 0, 0, 0)

  /// A list that has rested runs no frames, so a longer time between two is not one in which it was moving.
  private static var longestFrame: Double { 0.1 }

  mutating func add(_ distance: Double, inFrame number: Int, at time: Double) {
    if number != frame.number && time > frame.time { frame = (number, time, frame.time, 0) }
    frame.distance += distance
    let duration = min(frame.time - frame.previousTime, Self.longestFrame)
    velocity = duration > 0 ? frame.distance / duration : 0
    if velocity != 0 { lastMove = (velocity, time) }
  }

  /// The velocity with which a drag that ends at `time` lets go.
  func releaseVelocity(at time: Double) -> Double {
    time - lastMove.time <= Self.longestFrame ? lastMove.velocity : 0
  }
}
