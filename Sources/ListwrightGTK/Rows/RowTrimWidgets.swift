#if GTK
import CListwrightGTK
import Listwright

/// Gives a row its section's look, as CSS classes, its own separator and background, and the controls of edit mode.
@MainActor
final class RowTrimWidgets {
  private(set) var trim: RowTrim?
  private let row: WidgetPointer
  private var deleteControl: BaseWidget?
  private var mark: BaseWidget?
  private var handle: BaseWidget?
  private var separator: BaseWidget?

  init(row: WidgetPointer) {
    self.row = row
  }

  /// Whether a control reaches beyond the row, as it does on its way in or out.
  var overflows: Bool { !controls.isEmpty && trim?.progress != 1 }

  private var controls: [BaseWidget] { [deleteControl, mark, handle].compactMap(\.self) }

  func update(to next: RowTrim?) {
    guard next != trim else { return }
    trim = next
    row.setClass("inset", next?.look?.isInset == true)
    row.setClass("separated", next?.look?.isInset == false)
    row.setClass("group-start", next?.look != nil && next?.isFirst == true)
    row.setClass("group-end", next?.look != nil && next?.isLast == true)
    row.setClass("own-separator", next?.separator != nil)
    for color: ListColor in [.primary, .secondary, .accent, .destructive] {
      row.setClass("tint-\(color)", color == next?.background)
    }
    let fill = next?.background?.fixedColor
    row.setClass("fill-light", fill?.isLight == true)
    row.setClass("fill-dark", fill?.isLight == false)
    update(&deleteControl, isWanted: next?.hasDeleteControl == true) {
      Self.makeControl("delete", IconWidget("list-remove-symbolic", size: 12))
    }
    update(&mark, isWanted: next?.hasMark == true) {
      Self.makeControl("mark", IconWidget("object-select-symbolic", size: 12))
    }
    update(&handle, isWanted: next?.hasHandle == true) {
      Self.makeControl("handle", IconWidget("open-menu-symbolic"))
    }
    update(&separator, isWanted: next?.separatorFrame(in: .zero, thickness: 1) != nil) {
      BoxWidget(.horizontal).styled("line")
    }
    gtk_widget_queue_allocate(row)
    gtk_widget_queue_draw(row)
  }

  /// Places the controls in a row of some size, and returns the room that is left for the cell.
  func allocate(in size: ListSize) -> ListRect? {
    guard let frames = trim?.frames(in: size) else { return nil }
    _ = trim?.separatorFrame(in: size, thickness: 1).map { separator?.widget.allocate(in: $0) }
    _ = frames.delete.map { deleteControl?.widget.allocate(in: $0) }
    _ = frames.mark.map { mark?.widget.allocate(in: $0) }
    _ = frames.handle.map { handle?.widget.allocate(in: $0) }
    return frames.cell
  }

  /// Draws a fixed colour where the row will be. It lies under the row's own style, so that a selection shows over it.
  func drawFill(in frame: ListRect, into snapshot: OpaquePointer?) {
    guard let trim, var color = trim.background?.fixedColor else { return }
    var outline = GskRoundedRect()
    graphene_rect_init(
      &outline.bounds, Float(frame.x), Float(frame.y), Float(frame.width), Float(frame.height))
    func corner(_ isRound: Bool) -> graphene_size_t {
      let radius: Float = isRound && trim.look?.isInset == true ? 12 : 0
      return graphene_size_t(width: radius, height: radius)
    }
    outline.corner = (corner(trim.isFirst), corner(trim.isFirst), corner(trim.isLast), corner(trim.isLast))
    gtk_snapshot_push_rounded_clip(snapshot, &outline)
    gtk_snapshot_append_color(snapshot, &color, &outline.bounds)
    gtk_snapshot_pop(snapshot)
  }

  func draw(into snapshot: OpaquePointer?) {
    if let separator { gtk_widget_snapshot_child(row, separator.widget, snapshot) }
    guard let trim, !controls.isEmpty else { return }
    gtk_snapshot_push_opacity(snapshot, trim.progress)
    for control in controls { gtk_widget_snapshot_child(row, control.widget, snapshot) }
    gtk_snapshot_pop(snapshot)
  }

  private static func makeControl(_ name: String, _ icon: IconWidget) -> BaseWidget {
    gtk_widget_set_halign(icon.widget, GTK_ALIGN_CENTER)
    return icon.styled(name).centered()
  }

  private func update(_ part: inout BaseWidget?, isWanted: Bool, make: () -> BaseWidget) {
    if !isWanted, let old = part.take() { gtk_widget_unparent(old.widget) }
    guard isWanted, part == nil else { return }
    let made = make()
    gtk_widget_set_parent(made.widget, row)
    part = made
  }
}
#endif
