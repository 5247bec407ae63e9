/// What the waiting request and the waiting saved position have done in one pass.
struct ScrollProgress {
  /// The request that lands in this pass, if one does.
  var landing: ScrollRequest?
  /// How far an animated request has moved the list in this frame.
  var distance: Double = 0
  /// Whether the list has gone to a saved position. One that it was already holding has not.
  var hasRestored: Bool = false
}
