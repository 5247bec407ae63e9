/// What the engine needs of a platform. A host knows nothing of sections, diffs or curves.
///
/// A host owns a `ListEngine`, sets its `host`, and calls `runPass()` whenever its viewport has changed or a
/// pass or a frame was asked for. It forwards input to `engine.input`.
@MainActor
package protocol ListHost: AnyObject {
  var viewport: Viewport { get }

  /// Seconds on a steady clock.
  var time: Double { get }

  /// Seconds on a steady clock that goes on during a frame, unlike `time`. The engine times its cells by it.
  var workTime: Double { get }

  var deadline: FrameDeadline { get }

  /// A number that is the same for the passes of one frame, and another for those of the next.
  var frameNumber: Int { get }

  /// The cell for content that has none. Its `Content` is `Any`, which it shows as text.
  var fallbackCell: any ListCell.Type { get }

  /// Whether content without a cell is a mistake.
  var requiresCells: Bool { get }

  /// Whether the key that deletes backwards is the one that the platform's keyboards label "delete".
  var deletesWithBackspace: Bool { get }

  /// Attaches a new cell, not yet showing, or returns nil if it is not a view of this platform.
  func attach(_ cell: any ListCell) -> (any HostedView)?

  /// Applies the result of a pass, all at once. The host must not keep `scene.placements` past the next pass.
  func commit(_ scene: HostScene)

  /// Asks for `runPass()` before the next frame is drawn, or soon if the list is off screen, but never from
  /// inside this call. It may come during a pass, and then asks for another.
  func setNeedsPass()

  /// Asks for `useIdleTime()` once the current frame has been drawn, and never from inside this call.
  func setNeedsIdleTime()

  /// The list has a `fittingLimit` and a new description, or its limit has changed. The host must not measure it in this call.
  func fittingLengthMayChange()

  /// A gesture has reached a step that the user should feel, such as a dragged row's next place.
  func giveFeedback()

  /// Shows the platform's own way to type what to find, and returns whether there is one.
  func presentFindBar() -> Bool
}

extension ListHost {
  package var deletesWithBackspace: Bool { false }

  /// A platform without haptics does nothing.
  package func giveFeedback() {}

  /// A host whose size is only ever given to it does nothing.
  package func fittingLengthMayChange() {}
}
