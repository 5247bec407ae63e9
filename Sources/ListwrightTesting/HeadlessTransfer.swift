/// Stands in for a drag of the platform's own, which can go from one headless list to another.
@MainActor
final class HeadlessTransfer {
  let payload: DragPayload
  private weak var source: HeadlessList?
  private var gesture: (any GestureHandle)?
  /// The list that the drag is over, and where.
  private var position: (list: () -> HeadlessList?, point: ListPoint)?
  /// Sets the values of a drag from another app, as a host does at the drop.
  private let readValues: () -> Void
  private(set) var isOver: Bool = false

  init(_ payload: DragPayload, readValues: @escaping () -> Void) {
    self.payload = payload
    self.readValues = readValues
  }

  convenience init?(_ gesture: any GestureHandle, from source: HeadlessList) {
    guard let payload = gesture.payload else { return nil }
    self.init(payload) {}
    (self.gesture, self.source) = (gesture, source)
  }

  func move(to point: ListPoint, in list: HeadlessList) {
    if let previous = position?.list(), previous !== list {
      previous.act { previous.engine.input.cancelDrop() }
    }
    position = ({ [weak list] in list }, point)
    list.act { list.engine.input.moveDrop(of: payload, to: point) }
  }

  func end(isCancelled: Bool) {
    isOver = true
    if let (find, point) = position, let list = find() {
      list.act {
        guard !isCancelled, let drop = list.engine.input.drop(payload, at: point) else {
          return list.engine.input.cancelDrop()
        }
        readValues()
        _ = drop.deliver()
      }
    }
    source?.act { gesture?.end(isCancelled: isCancelled) }
  }
}
