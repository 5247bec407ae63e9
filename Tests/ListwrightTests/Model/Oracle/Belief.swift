import ListwrightTesting

/// What the rule says that a list remembers between steps.
///
/// Where the rule leaves a choice, the oracle keeps a belief for each, until a later frame rules it out.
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
    var safeArea: Span
    var surroundings: String
    var alignment: ScrollAlignment?
    var isFromEnd: Bool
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

  /// What is left after a scroll, a key or a request.
  func afterScrolling(attending attention: Attention? = nil) -> Belief {
    Belief(attention: attention, restore: restore == .none ? .none : .cancelled)
  }

  var forgettingAlignment: Belief {
    with(\.attention, attention.map { Attention(element: $0.element, line: $0.line) })
  }

  func with<Value>(_ property: WritableKeyPath<Belief, Value>, _ value: Value) -> Belief {
    var changed = self
    changed[keyPath: property] = value
    return changed
  }

  /// The beliefs that remain once elements that are out of view in `scene` are forgotten.
  func forgettingWhatIsHidden(in scene: AnchorScene) -> [Belief] {
    func keeping<Value>(_ value: Value, _ element: AnchorScene.Element, _ areas: [AnchorScene.Area])
      -> [Value?]
    {
      let shows = areas.map { scene.shows(element, in: $0) }
      // A run may bring the element back into view.
      return (shows.contains(true) || run != nil ? [value] : []) + (shows.contains(false) ? [nil] : [])
    }
    let attentions = attention.map { keeping($0, $0.element, AnchorScene.Area.allCases) } ?? [nil]
    let readings = reading.map { keeping($0, .item($0), AnchorScene.Area.clear) } ?? [nil]
    return attentions.flatMap { attention in readings.map { with(\.attention, attention).with(\.reading, $0) }
    }
  }
}
