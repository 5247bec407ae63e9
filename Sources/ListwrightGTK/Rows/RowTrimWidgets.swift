#if GTK
import CListwrightGTK
import Listwright

/// Gives a row its section's look, as CSS classes, and the check mark and drag handle of edit mode.
@MainActor
final class RowTrimWidgets {
  private(set) var trim: RowTrim?
  private let row: WidgetPointer
  private var mark: IconWidget?
  private var handle: IconWidget?

  init(row: WidgetPointer) {
    self.row = row
  }

  /// Whether a control reaches beyond the row, as it does on its way in or out.
  var overflows: Bool { (mark != nil || handle != nil) && trim?.progress != 1 }

  func update(to next: RowTrim?) {
    guard next != trim else { return }
    trim = next
    row.setClass("inset", next?.look?.isInset == true)
    row.setClass("separated", next?.look?.isInset == false)
    row.setClass("group-start", next?.look != nil && next?.isFirst == true)
    row.setClass("group-end", next?.look != nil && next?.isLast == true)
    update(&mark, isWanted: next?.hasMark == true) {
      IconWidget("object-select-symbolic", size: 12).styled("mark")
    }
    update(&handle, isWanted: next?.hasHandle == true) { IconWidget("open-menu-symbolic").styled("handle") }
    gtk_widget_queue_allocate(row)
  }

  /// Places the controls in a row of some size, and returns the room that is left for the cell.
  func allocate(in size: ListSize) -> ListRect? {
    guard let frames = trim?.frames(in: size) else { return nil }
    _ = frames.mark.map { mark?.widget.allocate(in: $0) }
    _ = frames.handle.map { handle?.widget.allocate(in: $0) }
    return frames.cell
  }

  func draw(into snapshot: OpaquePointer?) {
    guard let trim, mark != nil || handle != nil else { return }
    gtk_snapshot_push_opacity(snapshot, trim.progress)
    for control in [mark, handle].compactMap(\.self) {
      gtk_widget_snapshot_child(row, control.widget, snapshot)
    }
    gtk_snapshot_pop(snapshot)
  }

  private func update(_ control: inout IconWidget?, isWanted: Bool, make: () -> IconWidget) {
    if !isWanted, let old = control.take() { gtk_widget_unparent(old.widget) }
    guard isWanted, control == nil else { return }
    let made = make().centered()
    gtk_widget_set_halign(made.widget, GTK_ALIGN_CENTER)
    gtk_widget_set_parent(made.widget, row)
    control = made
  }
}
#endif
