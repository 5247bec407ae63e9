import Foundation

// Dragging items, and dragging to select. Points are measured from the viewport's top left.
extension HeadlessList {
  /// Lifts an item by its centre, to reorder it or to drag it out, and returns whether it can be.
  @discardableResult
  public func beginDrag(_ id: some Hashable, in section: some Hashable) -> Bool {
    guard let center = revealedView(id, in: section).map(visibleCenter(of:)) else { return false }
    return act { beginDragOut(at: center) || engine.input.beginDrag(at: center) }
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
    transfer = HeadlessTransfer(payload, from: nil) {
      (payload.texts, payload.files) = (text.map { [$0] } ?? [], files)
    }
  }

  /// Moves the drag to a point. Near an edge, the list scrolls as time passes.
  public func drag(to point: ListPoint) {
    if let activeTransfer {
      activeTransfer.move(to: point, in: self)
    } else {
      act { engine.input.moveDrag(to: point) }
    }
  }

  /// Drops what is being dragged. To cancel, press `.escape`.
  public func drop() {
    if let activeTransfer {
      activeTransfer.end(isCancelled: false)
    } else {
      act { engine.input.endDrag(isCancelled: false) }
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
    tracker.beginDragOut = { [unowned self] in _ = beginDragOut(at: $0) }
    let offset = ListPoint(x: end.x - start.x, y: end.y - start.y)
    act { tracker.begin(at: start, isOnControl: false) }
    act { tracker.move(by: offset, isTouch: actsAsFinger, axis: axis, time: host.time, modifiers: modifiers) }
    activeTransfer?.move(to: end, in: self)
    whileHeld()
    act { tracker.end(movedBy: offset, modifiers: withDevice(modifiers), time: host.time) }
    activeTransfer?.end(isCancelled: false)
  }

  var activeTransfer: HeadlessTransfer? { transfer?.isOver == false ? transfer : nil }

  private func beginDragOut(at point: ListPoint) -> Bool {
    guard let payload = engine.input.dragOut.begin(at: point) else { return false }
    transfer = HeadlessTransfer(payload, from: self)
    return true
  }

  /// The centre of the part of a view that is in the viewport.
  private func visibleCenter(of view: DrawnView) -> ListPoint {
    let size = host.viewport.size
    return ListPoint(
      x: (max(0, view.frame.x) + min(size.width, view.frame.maxX)) / 2,
      y: (max(0, view.frame.y) + min(size.height, view.frame.maxY)) / 2)
  }
}
