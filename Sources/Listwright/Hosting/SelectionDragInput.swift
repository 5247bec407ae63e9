/// Selecting by dragging: a run along the check marks of edit mode, or a rubber band.
@MainActor
package protocol SelectionDragInput: AnyObject {
  /// Whether there is a check mark at `point`.
  func canBeginRun(at point: ListPoint) -> Bool

  /// Starts a run from the check mark at `point`, and returns whether there is one.
  func beginRun(at point: ListPoint) -> Bool

  /// Starts a rubber band for a pointer that went down at `start` and is now at `point`, and returns whether it has.
  /// There is none unless several items can be selected, nor while the pointer is still over the item that it pressed.
  func beginBand(from start: ListPoint, to point: ListPoint, modifiers: KeyModifiers) -> Bool

  func move(to point: ListPoint)

  /// A cancelled drag puts the selection back as it was.
  func end(isCancelled: Bool)
}
