#if GTK
import CListwrightGTK
import Listwright

extension RowWidget {
  func measure(_ proposal: SizeProposal) -> ListSize {
    let size: ListSize = fit(proposal)
    // Measuring a table's line may make widgets, which an allocation must not. It reports its own changes instead.
    lastMeasurement = isTableLine ? nil : (proposal, size)
    return size
  }

  /// Puts the row at its frame.
  func allocateInCanvas() {
    guard isInScene else { return }
    widget.allocate(
      in: ListRect(x: frame.x, y: frame.y, width: unscaledSize.width, height: unscaledSize.height),
      scale: scale)
    // GTK caches measurements until a widget changes, so measuring on every allocation is cheap.
    if let last = lastMeasurement, fit(last.proposal) != last.size {
      lastMeasurement = nil
      host?.engine.invalidateSize(of: self)
    }
    accessibility.updateName()
  }

  /// Opacity is applied here, since a widget's own makes GTK draw its contents afresh at each change.
  func drawInCanvas(into snapshot: OpaquePointer?) {
    guard isInScene, opacity > 0, let canvas = gtk_widget_get_parent(widget) else { return }
    if opacity < 1 { gtk_snapshot_push_opacity(snapshot, opacity) }
    gtk_widget_snapshot_child(canvas, widget, snapshot)
    if opacity < 1 { gtk_snapshot_pop(snapshot) }
  }

  /// Lays the cell out at the size that the engine asks for, or at the least that it needs, and clips it.
  func allocateCell(width: Int32, height: Int32) {
    // GTK calls this whenever a label's text changes, even if the cell was not configured, so the name may be
    // stale.
    accessibility.needsName = true
    let room = ListRect(
      x: 0, y: 0, width: max(Double(width) + layoutSize.width - unscaledSize.width, 0),
      height: max(Double(height) + layoutSize.height - unscaledSize.height, 0))
    let frame = trimWidgets?.allocate(in: ListSize(width: room.width, height: room.height)) ?? room
    let size = cell.widget.allocate(in: frame)
    let overflows =
      frame.x + size.width > Double(width) || size.height > Double(height) || trimWidgets?.overflows == true
    guard overflows != isClipped else { return }
    isClipped = overflows
    gtk_widget_set_overflow(widget, overflows ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE)
  }

  private func fit(_ proposal: SizeProposal) -> ListSize {
    var size: ListSize = proposal.size
    if let line = cell as? TableLineWidget {
      return ListSize(width: size.width, height: line.strip.height(estimate: size.height))
    }
    if proposal.measuresWidth {
      let height: Int32 = proposal.measuresHeight ? -1 : Int32(pixels: size.height)
      size.width = min(
        Double(widget.measure(GTK_ORIENTATION_HORIZONTAL, atLeast: height).natural), proposal.limit.width)
    }
    if proposal.measuresHeight {
      let natural: Int32 = widget.measure(GTK_ORIENTATION_VERTICAL, atLeast: Int32(pixels: size.width))
        .natural
      size.height = min(Double(natural), proposal.limit.height)
    }
    return size
  }
}
#endif
