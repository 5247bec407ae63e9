/// A cell, together with its view in the host.
@MainActor
final class PooledCell {
  let cell: any ListCell
  let view: any HostedView
  let life: CellLife
  let type: ObjectIdentifier

  init(cell: any ListCell, view: any HostedView, life: CellLife, type: ObjectIdentifier) {
    self.cell = cell
    self.view = view
    self.life = life
    self.type = type
  }

  /// Configures the cell unless it shows equal content already.
  func show(_ content: Any, as identity: ElementIdentity?, willConfigure: () -> Void = {}) {
    if life.show(content, in: cell, as: identity, willConfigure: willConfigure) {
      view.didConfigure(with: content)
    }
  }

  func update(for state: CellState) {
    if life.update(cell, for: state) { view.didUpdate(for: state) }
  }

  func prepareForReuse() {
    life.reset()
    cell.prepareForReuse()
  }
}
