// The poses of an element that the user drags, which follow the pointer and not the layout.
extension TransitionAnimator {
  /// Draws an element above all others, until it has been dropped and has come to rest.
  static func lift(_ element: VisibleElement) {
    element.animation.isLifted = true
  }

  /// Draws a lifted element exactly at `frame` in this pass.
  static func carry(_ element: VisibleElement, to frame: AxisRect) {
    lift(element)
    element.animation.restingPose = Pose(frame: frame, opacity: 1)
    element.animation.motion = Motion()
  }

  /// Has a lifted element glide from where it is to its place.
  static func drop(_ element: VisibleElement) {
    if element.isCurrent { element.animation.phase = .outOfPlace }
  }
}
