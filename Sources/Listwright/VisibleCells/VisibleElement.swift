/// An element that has a cell. It stands for one item, or one supplementary view, for its whole life.
///
/// Each piece of its state has one writer, which the piece's comment names. Every frame reads them all many times,
/// and Swift's run-time checks for overlapping access would take a fifth of that frame, so they are turned off. No
/// writer calls the app while it is changing one.
@MainActor
final class VisibleElement {
  /// The life cycle. An element starts as `current`, may go back and forth between that and `removed`, and ends
  /// as `released`. Only `VisibleCells` calls the transitions.
  enum Status {
    /// The element is in the description on screen.
    case current
    /// The element has left the description, and keeps its cell while it fades out.
    case removed
    /// The element's cell has gone back to the pool.
    case released
  }

  let cell: PooledCell
  @exclusivity(unchecked) private(set) var status: Status = .current
  /// Where the element is. It means nothing unless the element is current.
  @exclusivity(unchecked) private(set) var key: ElementKey
  @exclusivity(unchecked) private(set) var description: ElementDescription
  /// Whether an update has been applied since `description` was read.
  @exclusivity(unchecked) private(set) var isStale: Bool = false

  /// The element's own size. `CellMeasurer` writes it.
  @exclusivity(unchecked) var sizing: ElementSizing = ElementSizing()
  /// Where the layout puts the element. `ViewportFiller` writes it.
  @exclusivity(unchecked) var layout: ElementLayout = ElementLayout()
  /// Where the element is on its way there. `TransitionAnimator` writes it.
  @exclusivity(unchecked) var animation: ElementAnimation
  /// Where the element was last drawn, and its depth there, for hit testing. `SceneBuilder` writes it.
  @exclusivity(unchecked) var drawn: (frame: AxisRect, depth: Int) = (.zero, 0)

  /// What was last drawn around the cell, which a removed row keeps as it fades. `SceneBuilder` writes it.
  @exclusivity(unchecked) var trim: RowTrim?

  /// - Parameter origin: Where the element was before the current update, or nil if that update inserted it.
  init(key: ElementKey, description: ElementDescription, cell: PooledCell, origin: ItemOrSection?) {
    self.key = key
    self.description = description
    self.cell = cell
    animation = ElementAnimation(phase: origin.map { .arriving(from: $0) } ?? .inserted)
  }

  var isCurrent: Bool { status == .current }

  /// Whether the element shows, or is on its way into the viewport or out of it.
  var isDrawn: Bool { status != .released && animation.hasPose }

  /// Whether the host has the element's view, either drawn or ready beside the viewport.
  var isInScene: Bool { isDrawn || (isCurrent && cell.isInScene) }

  /// Whether the element would cost nothing more to show at a place in the layout.
  func isReady(for layout: LayoutElement) -> Bool { !isStale && sizing.ready?.fitting == layout.fitting }

  /// The element's place if it is a current item, and otherwise nil.
  var place: ItemPlace? { isCurrent ? key.place : nil }

  /// Takes the element to its key in a new description, which is read only when the element is next needed.
  func move(to newKey: ElementKey, inSection section: AnyHashable) {
    assert(status == .current, "Only a current element can follow an update.")
    key = newKey
    description.identity.section = section
    isStale = true
  }

  /// Has the element read again, because a value that its cell observes has changed.
  func markStale() {
    isStale = true
  }

  /// Takes what the latest description says about the element.
  func refresh(with newDescription: ElementDescription) {
    assert(status == .current, "Only a current element can be read again.")
    description = newDescription
    isStale = false
  }

  func remove() {
    assert(status == .current, "Only a current element can be removed.")
    status = .removed
  }

  /// Puts a removed element back, because an update has brought its id back while it was fading out.
  func revive(at newKey: ElementKey) {
    assert(status == .removed, "Only a removed element can be revived.")
    status = .current
    key = newKey
  }

  func release() {
    assert(status != .released, "An element can be released only once.")
    status = .released
  }
}

/// Where the layout put an element when it was last placed. Only `ViewportFiller` changes it.
struct ElementLayout {
  /// The element's frame, with pinning applied.
  var frame: AxisRect = .zero
  var layer: LayoutElement.Layer = .item
  var isPinned: Bool = false
  var isInCarousel: Bool = false
  /// It equals the filler's current generation while the element is among `placedElements`.
  var generation: Int = 0
  /// The element's index among the filler's candidates, or nil if it was not one.
  var candidateIndex: Int?
}

/// What is known of an element's own size. While the element has a cell, this is the truth, and what its section's
/// geometry holds is a copy. Only `CellMeasurer` changes it.
struct ElementSizing {
  /// The length that the geometry was given.
  var length: Double = 0
  /// Whether the element takes no room, along the list or across it.
  var isEmpty: Bool = false
  /// What the layout asked for when the size was last recorded. It is nil if the size must be recorded again.
  var recordedFitting: Fitting?
  /// What the layout asked for when the cell was last made ready, and the size that it then took. The geometry is
  /// told only once the element shows.
  var ready: (fitting: Fitting, size: AxisSize)?
  /// What the cell was last measured against, and its answer. It is nil if the cell's content is new.
  var measurement: (fitting: Fitting, size: AxisSize)?
  /// The breadth that the cell would like, if it has been asked since its content or its size changed.
  var naturalBreadth: Double?
  /// Whether the cell has said that its answer is out of date.
  var isInvalid: Bool = false
  /// How many times in a row the cell has said so from inside a pass, with nothing else changed.
  var consecutiveSelfInvalidations: Int = 0
}
