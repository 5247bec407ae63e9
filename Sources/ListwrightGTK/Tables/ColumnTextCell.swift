#if GTK
import CListwrightGTK
import Listwright
import ListwrightTables

/// A column's text in one row. It draws the text itself, since a label would be measured again after each change.
final class ColumnTextCell: CustomWidget, ListCell, ColumnWidget {
  private static let type: GType = register("ListwrightColumnText") { newClass, _ in
    CustomWidget.prepare(newClass, cssName: "text")
  }

  private var madeLayout: OpaquePointer?
  private var content: ColumnText?
  private var match: FindMatch?

  static func make() -> ColumnTextCell { ColumnTextCell(type: type, role: GTK_ACCESSIBLE_ROLE_CELL) }

  isolated deinit { madeLayout.map { g_object_unref($0.object) } }

  var spokenText: String { content?.spokenText ?? content?.text ?? "" }
  var naturalWidth: Double { Double(extents(atWidth: nil).width) }

  func configure(with next: ColumnText) {
    if next.wraps != content?.wraps {
      gtk_widget_set_overflow(widget, next.wraps ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE)
    }
    content = next
    if let madeLayout { fill(madeLayout) }
    widget.describe(GTK_ACCESSIBLE_PROPERTY_LABEL, as: spokenText)
    gtk_widget_queue_draw(widget)
  }

  func update(for state: CellState) {
    guard state.findMatch != match else { return }
    match = state.findMatch
    if let madeLayout { fill(madeLayout) }
    gtk_widget_queue_draw(widget)
  }

  func height(forWidth width: Double, estimate: Double) -> Double {
    Double(extents(atWidth: Int32(pixels: width)).height) + ColumnStrip.padding * 1.5
  }

  override func draw(into snapshot: OpaquePointer?) {
    guard let content, !content.text.isEmpty else { return }
    let (width, height) = (gtk_widget_get_width(widget), gtk_widget_get_height(widget))
    let text = extents(atWidth: width)
    let fraction = widget.isMirrored ? 1 - content.alignment.fraction : content.alignment.fraction
    var origin = graphene_point_t(
      x: Float(Int32(pixels: Double(width - text.width) * fraction) - text.x),
      y: Float(max(0, (height - text.height) / 2)))
    var color = listwright_text_color(widget)
    gtk_snapshot_save(snapshot)
    gtk_snapshot_translate(snapshot, &origin)
    gtk_snapshot_append_layout(snapshot, layout, &color)
    gtk_snapshot_restore(snapshot)
  }

  /// A layout follows the font of its context, and GTK gives the widget a new context each time it enters a window.
  private var layout: OpaquePointer {
    if let madeLayout, pango_layout_get_context(madeLayout) == gtk_widget_get_pango_context(widget) {
      return madeLayout
    }
    madeLayout.map { g_object_unref($0.object) }
    let layout: OpaquePointer = gtk_widget_create_pango_layout(widget, nil)
    madeLayout = layout
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
    fill(layout)
    return layout
  }

  private func fill(_ layout: OpaquePointer) {
    guard let content else { return }
    pango_layout_set_single_paragraph_mode(layout, gboolean(!content.wraps))
    pango_layout_set_ellipsize(layout, content.wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END)
    let text: String = (content.wraps ? content.text : content.text.withLineFeeds).withoutNUL
    pango_layout_set_text(layout, text, -1)
    let marks: OpaquePointer? = match?.makeAttributes(for: text)
    pango_layout_set_attributes(layout, marks)
    pango_attr_list_unref(marks)
  }

  private func extents(atWidth width: Int32?) -> PangoRectangle {
    var extents = PangoRectangle()
    let layout: OpaquePointer = layout
    pango_layout_set_width(layout, width.map { $0 * PANGO_SCALE } ?? -1)
    pango_layout_get_pixel_extents(layout, nil, &extents)
    return extents
  }
}
#endif
