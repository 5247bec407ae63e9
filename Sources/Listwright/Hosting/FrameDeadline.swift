/// When the work of the current frame must be over.
package struct FrameDeadline: Equatable, Sendable {
  /// Seconds on the clock of `ListHost.workTime`.
  package var time: Double
  /// The seconds from one frame to the next.
  package var interval: Double

  package init(time: Double, interval: Double) {
    (self.time, self.interval) = (time, interval)
  }
}

/// What a host must do after it has let the engine use some idle time.
package enum IdleRequest: Sendable {
  /// Nothing is left to do.
  case nothing
  /// There is more that fits in this frame. The host calls again, once it has handled any input that is waiting.
  case moreTime
  /// The host runs a pass in its next frame.
  case nextFrame
}
