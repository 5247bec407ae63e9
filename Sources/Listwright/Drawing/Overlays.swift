/// Keeps the cells of the rubber band and the drop marker, for as long as a gesture shows them.
@MainActor
final class Overlays {
  private let stack: SectionStack
  private let interactions: Interactions
  private let pool: CellPool
  private let presentation: ListPresentation
  private let link: HostLink
  private var cell: PooledCell?

  init(
    stack: SectionStack, interactions: Interactions, pool: CellPool, presentation: ListPresentation,
    link: HostLink
  ) {
    self.stack = stack
    self.interactions = interactions
    self.pool = pool
    self.presentation = presentation
    self.link = link
  }

  /// The overlay to draw in this pass, if there is one. One pointer makes only one at a time.
  func current() -> (view: any HostedView, frame: AxisRect)? {
    let band = interactions.selectionDrag.band
    guard let frame = band ?? interactions.drops.site.flatMap(stack.markerFrame(for:)), let host = link.host
    else {
      cell.take().map(pool.give)
      return nil
    }
    cell =
      cell ?? pool.take(presentation.registry.cellType(forContentType: ListOverlay.self) ?? host.fallbackCell)
    cell?.show(band == nil ? ListOverlay.dropMarker : .rubberBand, as: nil)
    return cell.map { ($0.view, frame) }
  }
}
