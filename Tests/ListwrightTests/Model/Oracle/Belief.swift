import ListwrightTesting

/// What the rule says that a list remembers between steps.
///
/// Where the frames cannot tell which of two things has happened, the oracle keeps a belief for each, until a later
/// frame rules one out.
struct Belief: Hashable {
  /// The element that the user is attending to.
  struct Attention: Hashable {
    var element: AnchorScene.Element
    var line: RuleLine
    /// It is set only for an app's request.
    var alignment: ScrollAlignment?
  }

  /// Where the anchor was before a run of resizes, insets and layout switches.
  struct Run: Hashable {
    var element: AnchorScene.Element
    var span: Span
    var clearArea: Span
    var surroundings: String
    var alignment: ScrollAlignment?
    var isFromEnd = false
    /// Whether the list rested at its start, so that a bar which grows there pushes the anchor along.
    var isPushedByBars = false
    /// Whether a part of the anchor that is hidden keeps its fraction of the whole. Otherwise it keeps its length.
    var keepsFraction = true
    /// Whether a paging carousel goes on to a stop.
    var seeksStop = true
    var lines: Set<RuleLine>
  }

  enum Restore { case none, waiting, cancelled }

  var attention: Attention?
  /// The item being read. It is nil if the next change chooses one afresh.
  var reading: Int?
  var run: Run?
  var restore = Restore.none
  /// Whether an end of the list kept the last change from putting the anchor where it belonged.
  var wasClamped = false
  /// Whether the element of `attention` was tapped, and nothing has changed since.
  var isTapped = false
  /// Whether a press has kept the list from following its edge.
  var returnsToEdge = false
  /// The item that has stood in by its index for a saved one.
  var standIn: Int?
  /// The request that waits for pages.
  var standing: Attention?

  /// What is left after a scroll, a key or a request.
  func afterScrolling(attending attention: Attention? = nil) -> Belief {
    Belief(attention: attention, restore: restore == .none ? .none : .cancelled)
  }

  /// What is left once the attended `element` has been held through a change. A header ends the reading of a row.
  func anchored(by element: AnchorScene.Element) -> Belief {
    if case .header = element { with(\.reading, nil) } else { self }
  }

  var forgettingAlignment: Belief {
    with(\.attention, attention.map { Attention(element: $0.element, line: $0.line) })
  }

  func with<Value>(_ property: WritableKeyPath<Belief, Value>, _ value: Value) -> Belief {
    var changed = self
    changed[keyPath: property] = value
    return changed
  }

  /// What is left when the anchor is chosen again in `scene`: no run, and no element that is out of view.
  func choosingAgain(in scene: AnchorScene) -> Belief {
    with(\.run, nil).with(\.attention, attention.flatMap { scene.shows($0.element) ? $0 : nil })
      .with(\.reading, reading.flatMap { scene.shows(.item($0)) ? $0 : nil })
  }
}
