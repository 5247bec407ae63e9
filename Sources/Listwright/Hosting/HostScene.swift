/// The result of one pass, in the host's content coordinates.
@MainActor
package struct HostScene {
  package var axis: ListAxis = .vertical
  /// The size of all the content, without the viewport's insets.
  package var contentSize: ListSize = .zero
  /// What to add to the offset that the viewport had when the pass began. It is zero unless the engine moved it.
  package var offsetDelta: ListPoint = .zero
  /// Whether the move is one that the app or a key asked for, which should stop a fling.
  package var stopsScrolling: Bool = false
  /// Every view to show, in reading order. Any other has been hidden.
  package var placements: [Placement] = []
  /// Whether something is moving, so that the host must run a pass on the next frame.
  package var needsFrame: Bool = false

  package init() {}
}
