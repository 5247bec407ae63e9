/// Something that the user does by going down, moving and coming up. The ``GestureArbiter`` runs one at a time.
///
/// Its place among the gestures that `Interactions` enrols is its priority. Record its row as a `Choice`, and never as
/// an index. Add it to `Playground.Move` in `GestureArbiterTests`, which starts every gesture during every other.
///
/// | To | Implement |
/// |---|---|
/// | Scroll while the finger rests near an edge | `advance(didUserScroll:)` and `needsFrame`, with an `EdgeScrolling` |
/// | Go on moving after the finger comes up | `needsFrame`, with a `Glide` |
/// | Look again at what is under the finger after rows have moved | `didPlaceElements()` |
/// | Dim rows, or draw a band or a marker | `carries(_:)`, or `overlay` |
/// | Play a haptic tick | A call to `link.host?.giveFeedback()` |
@MainActor
protocol Gesture: PassPart {
  /// Whether a start is this gesture's. It changes nothing, since a host may only be asking.
  func wants(_ start: GestureStart) -> Bool

  /// Takes a start that it wants, and becomes active. If it stays inactive, the host may offer the same drag again
  /// once that has gone further.
  func begin(_ start: GestureStart)

  /// Whether it has begun and not ended. It may end by itself, as when its row is removed. Only the arbiter asks.
  var isActive: Bool { get }

  /// The point and the scale are finite, and the scale is positive.
  func move(to point: ListPoint, scale: Double)

  /// A cancelled gesture does nothing that the user did not see it do already. The velocity is finite.
  func end(isCancelled: Bool, velocity: ListPoint)

  /// Does the gesture in whole steps, for a wheel. By default it does nothing.
  func step(_ start: GestureStart, by steps: Int)

  /// By default it is the list.
  var scope: GestureScope { get }

  /// What the platform's drag carries, if the gesture's scope is the platform.
  var payload: DragPayload? { get }

  /// Whether the gesture works on rows, which is the default. The list then does not follow new rows at its edge, and
  /// no row shows as hovered.
  var isOnRows: Bool { get }

  /// Whether an item is dimmed, because the gesture carries it while it stays in its place. By default none is.
  func carries(_ place: ItemPlace) -> Bool

  /// What is drawn over the rows, in the content's coordinates. By default nothing is.
  var overlay: (content: ListOverlay, frame: AxisRect)? { get }

  /// What keys and assistive technologies can do to an element in the gesture's place. By default there is nothing.
  func steps(at key: ElementKey) -> [GestureStep]
}

/// One step of a gesture, for someone who cannot drag. It is valid only until the next update.
@MainActor
struct GestureStep {
  /// The direction of the arrow that takes the step with Alt.
  let arrow: (along: Int, across: Int)
  let action: RowAction
}

extension Gesture {
  func step(_ start: GestureStart, by steps: Int) {}
  var scope: GestureScope { .list }
  var payload: DragPayload? { nil }
  var isOnRows: Bool { true }
  func carries(_ place: ItemPlace) -> Bool { false }
  var overlay: (content: ListOverlay, frame: AxisRect)? { nil }
  func steps(at key: ElementKey) -> [GestureStep] { [] }
}
