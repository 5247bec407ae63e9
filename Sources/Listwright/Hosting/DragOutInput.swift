/// The source of drags that go through the platform's drag system.
@MainActor
package protocol DragOutInput: AnyObject {
  /// Whether there is an item at `point` that can be dragged out. On a drag handle there is none.
  func canBegin(at point: ListPoint) -> Bool

  /// Lifts the item at `point`, with the selection if it is in it. They are dimmed until `end()`.
  func begin(at point: ListPoint) -> DragPayload?

  /// The platform's drag is over, whether or not it was dropped.
  func end()
}
