#if GTK
import CListwrightGTK
import Listwright
import ListwrightTables

/// The widget of one cell in a line of a table.
@MainActor
protocol ColumnWidget: CustomWidget, ColumnView {}

extension ColumnWidget {
  var holdsFocus: Bool { widget.containsFocus }

  func didConfigure(with content: Any) {}

  /// GTK gives AT-SPI no way to ask a cell for its column's header, so the description names the column.
  func describe(column title: String, index: Int) {
    listwright_describe_column(widget, Int32(clamping: index + 1))
    widget.describe(GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, as: title)
  }

  func setSelected(_ isSelected: Bool) {
    listwright_describe_state(widget, GTK_ACCESSIBLE_STATE_SELECTED, gboolean(isSelected))
  }

  func setShowing(_ isShowing: Bool) {
    if isShowing != (gtk_widget_get_visible(widget) != 0) {
      gtk_widget_set_visible(widget, gboolean(isShowing))
    }
  }
}

/// Holds a cell that is made of other widgets, and clips it to its column.
class ColumnFrame: CustomWidget, ColumnWidget {
  private static let type: GType = register("ListwrightColumn") { newClass, _ in
    CustomWidget.prepare(newClass, cssName: "column")
  }

  /// How much of the cell's leading side lies outside this frame, under frozen columns or beyond the line's side.
  var coveredWidth: Double = 0 {
    didSet { if coveredWidth != oldValue { gtk_widget_queue_allocate(widget) } }
  }
  let content: any WidgetBacked

  init(around content: any WidgetBacked, role: GtkAccessibleRole) {
    self.content = content
    super.init(type: Self.type, role: role)
    gtk_widget_set_parent(content.widget, widget)
  }

  /// What the cell adds to its row's name. An outline's arrow adds nothing.
  var spokenText: String { content is DisclosureCell ? "" : RowAccessibility.name(of: content) }
  var naturalWidth: Double { Double(content.widget.measure(GTK_ORIENTATION_HORIZONTAL).natural) }

  func height(forWidth width: Double, estimate: Double) -> Double {
    Double(content.widget.measure(GTK_ORIENTATION_VERTICAL, atLeast: Int32(pixels: width)).natural)
  }

  func didConfigure(with value: Any) {
    widget.describe(GTK_ACCESSIBLE_PROPERTY_LABEL, as: spokenText)
  }

  override func allocate(width: Int32, height: Int32) {
    let room = ListRect(
      x: widget.isMirrored ? 0 : -coveredWidth, y: 0, width: Double(width) + coveredWidth,
      height: Double(height))
    let size = content.widget.allocate(in: room)
    // Clipping a cell that fits would cut off a letter that overhangs, as a large J does.
    let fits = size.width <= Double(width) && size.height <= Double(height)
    gtk_widget_set_overflow(widget, fits ? GTK_OVERFLOW_VISIBLE : GTK_OVERFLOW_HIDDEN)
  }

  override func draw(into snapshot: OpaquePointer?) {
    gtk_widget_snapshot_child(widget, content.widget, snapshot)
  }
}

extension WidgetPointer {
  var isMirrored: Bool { gtk_widget_get_direction(self) == GTK_TEXT_DIR_RTL }
}
#endif
