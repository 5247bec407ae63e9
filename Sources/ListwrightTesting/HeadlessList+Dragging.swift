import Foundation

// Dragging items, and dragging to select. Points are measured from the viewport's top left.
extension HeadlessList {
  /// Lifts an item by its centre, to reorder it or to drag it out, and returns whether it can be.
  @discardableResult
  public func beginDrag(_ id: some Hashable, in section: some Hashable) -> Bool {
    guard let center = revealedView(id, in: section).map(visibleCenter(of:)) else { return false }
    return begin(GestureStart(.longPress, at: center, by: .finger))
  }

  /// Lifts a whole section by the centre of its header, and returns whether it can be.
  @discardableResult
  public func beginDrag(ofSection id: some Hashable) -> Bool {
    revealedHeader(of: id).map { begin(GestureStart(.longPress, at: visibleCenter(of: $0), by: .finger)) }
      == true
  }

  /// Begins the gesture that `drag(to:)` and `drop()` then go on with, and returns whether one has begun.
  @discardableResult
  package func begin(_ start: GestureStart) -> Bool {
    act {
      guard let begun = engine.input.begin(start) else { return false }
      if begun.payload == nil { gesture = begun } else { transfer = HeadlessTransfer(begun, from: self) }
      return true
    }
  }

  /// Brings the items that another list is dragging out to this one, and returns whether it is dragging any.
  @discardableResult
  public func beginDrag(from other: HeadlessList) -> Bool {
    transfer = other.activeTransfer
    return transfer != nil
  }

  /// Brings a drag from another app, which carries text, files or both.
  public func beginDrag(text: String? = nil, files: [URL] = []) {
    let payload = DragPayload(hasText: text != nil, hasFiles: !files.isEmpty)
    transfer = HeadlessTransfer(payload) {
      (payload.texts, payload.files) = (text.map { [$0] } ?? [], files)
    }
  }

  /// Moves the drag to a point. Near an edge, the list scrolls as time passes.
  public func drag(to point: ListPoint) {
    if let activeTransfer {
      activeTransfer.move(to: point, in: self)
    } else {
      act { gesture?.move(to: point) }
    }
  }

  /// Drops what is being dragged. To cancel, press `.escape`.
  public func drop() {
    if let activeTransfer {
      activeTransfer.end(isCancelled: false)
    } else {
      act { gesture.take()?.end(isCancelled: false) }
    }
  }

  /// What another app would be given as text, one for each item that is being dragged out.
  public var draggedTexts: [String] { activeTransfer?.payload.texts ?? [] }

  /// What another app would be given as files.
  public var draggedFiles: [URL] { activeTransfer?.payload.files ?? [] }

  /// The line that shows where a drop between items would land, while there is one.
  public var dropMarker: ListRect? { frame(showing: ListOverlay.dropMarker) }

  /// The rubber band, while there is one.
  public var rubberBand: ListRect? { frame(showing: ListOverlay.rubberBand) }

  /// Goes down at one point, moves to another and comes up, and lets the list decide what gesture that is.
  ///
  /// It may select a run from a check mark, move an item by its handle, draw a rubber band, drag an item or swipe a row.
  ///
  /// - Parameters:
  ///   - start: Where the pointer or the finger goes down.
  ///   - end: Where it comes up.
  ///   - modifiers: The keys that are held throughout.
  ///   - whileHeld: Called at `end`, before it comes up. Let time pass here to scroll at an edge.
  public func drag(
    from start: ListPoint, to end: ListPoint, modifiers: KeyModifiers = [], whileHeld: () -> Void = {}
  ) {
    let tracker = PointerTracker(input: engine.input) {}
    tracker.beginPlatformDrag = { [unowned self] gesture, _ in
      transfer = HeadlessTransfer(gesture, from: self)
    }
    let (offset, earlierTransfer) = (end.movement(from: start), activeTransfer)
    act { tracker.begin(at: start, isOnControl: false) }
    act { tracker.move(by: offset, isTouch: actsAsFinger, time: host.time, modifiers: modifiers) }
    gesture = tracker.gesture ?? gesture
    let ownTransfer = activeTransfer === earlierTransfer ? nil : activeTransfer
    ownTransfer?.move(to: end, in: self)
    whileHeld()
    act { tracker.end(movedBy: offset, modifiers: withDevice(modifiers), time: host.time) }
    if ownTransfer?.isOver == false { ownTransfer?.end(isCancelled: false) }
  }

  var activeTransfer: HeadlessTransfer? { transfer?.isOver == false ? transfer : nil }

  /// The centre of the part of a view that is in the viewport.
  private func visibleCenter(of view: DrawnView) -> ListPoint {
    let size = host.viewport.size
    return ListPoint(
      x: (max(0, view.frame.x) + min(size.width, view.frame.maxX)) / 2,
      y: (max(0, view.frame.y) + min(size.height, view.frame.maxY)) / 2)
  }
}
