/// Stands in for a drag of the platform's own, which can go from one headless list to another.
@MainActor
final class HeadlessTransfer {
  let payload: DragPayload
  private weak var source: HeadlessList?
  /// The list that the drag is over, and where.
  private var position: (list: () -> HeadlessList?, point: ListPoint)?
  /// Sets the values of a drag from another app, as a host does at the drop.
  private let readValues: () -> Void
  private(set) var isOver: Bool = false

  init(_ payload: DragPayload, from source: HeadlessList?, readValues: @escaping () -> Void = {}) {
    self.payload = payload
    self.source = source
    self.readValues = readValues
  }

  func move(to point: ListPoint, in list: HeadlessList) {
    if let previous = position?.list(), previous !== list {
      previous.act { previous.engine.input.drops.leave() }
    }
    position = ({ [weak list] in list }, point)
    list.act { list.engine.input.drops.move(payload, to: point) }
  }

  func end(isCancelled: Bool) {
    isOver = true
    if let (find, point) = position, let list = find() {
      list.act {
        guard !isCancelled, let drop = list.engine.input.drops.drop(payload, at: point) else {
          return list.engine.input.drops.leave()
        }
        readValues()
        _ = drop.deliver()
      }
    }
    if let source { source.act { source.engine.input.dragOut.end() } }
  }
}
