/// Where an element is in its animations. Only the `Animation` folder changes it.
@MainActor
struct ElementAnimation {
  enum Phase {
    /// The element has not been drawn yet, and the current update has added it to the description.
    case inserted
    /// The element has not been drawn yet, but it was in the description before, out of view.
    case arriving(from: ItemOrSection)
    /// The element rests where the layout puts it, or is on its way there.
    case inPlace
    /// The element is sliding out of view, or is drawn away from its place, and must glide if it goes back.
    case outOfPlace
    /// The element has been removed from the description, and is drawn until its animation ends.
    case fadingOut
  }

  var phase: Phase
  /// Where the element comes to rest.
  var restingPose: Pose = Pose(frame: .zero, opacity: 1)
  var motion: Motion = Motion()
  /// The transition by which the element is entering or leaving, for as long as that lasts.
  var transition: RowTransition?
  /// The size that the element has when no transition shrinks it. Its cell is laid out at this size.
  var wholeSize: AxisSize = AxisSize(length: 0, breadth: 0)
  /// Whether pinning holds the element away from its own place, so that it does not move with a scroll.
  var isStuck: Bool = false
  /// Whether the element is being dragged, or is gliding into its place after a drag.
  var isLifted: Bool = false

  /// Whether the element has been given a pose, so that `restingPose` means something.
  var hasPose: Bool {
    switch phase {
    case .inserted, .arriving: false
    case .inPlace, .outOfPlace, .fadingOut: true
    }
  }

  var isFadingOut: Bool {
    if case .fadingOut = phase { true } else { false }
  }

  /// Where the element is drawn at this moment.
  var currentPose: Pose { motion.applied(to: restingPose) }
}
