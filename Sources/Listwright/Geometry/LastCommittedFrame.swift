/// The coordinates in which the host was last given a scene. The user's scrolling is measured from them.
struct LastCommittedFrame {
  let projection: Projection
  /// The offsets at which the list could rest.
  let range: ClosedRange<Double>
  /// The host's own offset along the axis, once it had applied the scene.
  let hostOffset: Double
}
