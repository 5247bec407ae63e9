/// The properties of an element that animate, which are its frame and its opacity. The same type holds the
/// difference between two poses.
struct Pose: Equatable {
  var frame: AxisRect
  var opacity: Double

  /// Whether, as a difference, it is too small to see.
  var isNegligible: Bool {
    max(abs(frame.start), abs(frame.side), abs(frame.length), abs(frame.breadth), abs(opacity))
      < Tolerance.rounding
  }

  func adding(_ other: Pose, times factor: Double) -> Pose {
    Pose(
      frame: AxisRect(
        start: frame.start + other.frame.start * factor, side: frame.side + other.frame.side * factor,
        length: frame.length + other.frame.length * factor,
        breadth: frame.breadth + other.frame.breadth * factor),
      opacity: opacity + other.opacity * factor)
  }
}

extension RowTransition {
  /// The pose that a row with `frame` enters from and leaves to.
  func hiddenPose(for frame: AxisRect, listBreadth: Double) -> Pose {
    var hidden: AxisRect = frame
    switch self {
    case .fade: break
    case .slide: hidden.start -= frame.length
    case .slideAcross: hidden.side += listBreadth
    case .unfold: hidden.length = 0
    }
    return Pose(frame: hidden, opacity: 0)
  }
}
