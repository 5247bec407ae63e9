/// Keeps the cell of a rubber band, a drop marker or a note, for as long as one shows.
@MainActor
struct Overlays {
  let pool: CellPool
  let presentation: ListPresentation
  let link: HostLink
  private(set) var cell: PooledCell?

  private static var widestNote: Double { 420 }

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

  /// The cursor's note and its frame, if its row is in view. It lies under the row, or over it where there is no room.
  mutating func place(noteOf cursor: RowCursor) -> (content: ListOverlay, frame: AxisRect)? {
    guard let (text, distance, key) = cursor.note, let row = cursor.stack.element(at: key)?.frame else {
      return nil
    }
    let (projection, offset) = (cursor.stack.projection, cursor.scrolling.offset)
    let area = cursor.stack.clearArea(inSection: key.section)
    guard row.end > offset + area.start, row.start < offset + area.end, let view = view(showing: .note(text))
    else { return nil }
    let limit = ListSize(width: min(Self.widestNote, row.breadth), height: .infinity)
    let size = projection.axis.turn(
      view.measure(
        SizeProposal(
          size: ListSize(width: limit.width, height: row.length), measuresWidth: true, measuresHeight: true,
          limit: limit)))
    let fitsUnder = row.end + size.length <= offset + area.end || row.start - size.length < offset
    let frame = AxisRect(
      start: fitsUnder ? row.end : row.start - size.length,
      side: row.side + max(0, min(distance, row.breadth - size.breadth)), length: size.length,
      breadth: size.breadth)
    return (.note(text), frame)
  }
}
