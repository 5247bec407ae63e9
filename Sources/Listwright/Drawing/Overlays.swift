/// Keeps the cell of a rubber band or a drop marker, for as long as a gesture shows one.
@MainActor
struct Overlays {
  let pool: CellPool
  let presentation: ListPresentation
  let link: HostLink
  private(set) var cell: PooledCell?

  /// The view that shows this pass's overlay. With nil there is none, and the cell goes back to the pool.
  mutating func view(showing content: ListOverlay?) -> (any HostedView)? {
    guard let content, let host = link.host else {
      cell.take().map(pool.give)
      return nil
    }
    cell =
      cell ?? pool.take(presentation.registry.cellType(forContentType: ListOverlay.self) ?? host.fallbackCell)
    cell?.show(content, as: nil)
    return cell?.view
  }
}
