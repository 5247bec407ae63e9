#if GTK
import CListwrightGTK

/// A `GtkGrid`: widgets in rows and columns.
///
/// Use it to put long wrapping text beside a picture. A horizontal box asks such a label for its width at a height,
/// for which GTK lays the text out many times.
open class GridWidget: BaseWidget {
  private let rows: [[any WidgetBacked]]

  /// Creates a grid, which keeps its children alive.
  public init(spacing: Double = 0, rows: [[any WidgetBacked]]) {
    self.rows = rows
    super.init(gtk_grid_new())
    let gap = guint((0...Int32(Int16.max)).clamping(Int32(pixels: spacing)))
    gtk_grid_set_row_spacing(widget.cast(), gap)
    gtk_grid_set_column_spacing(widget.cast(), gap)
    for (row, children) in rows.enumerated() {
      for (column, child) in children.enumerated() {
        gtk_grid_attach(widget.cast(), child.widget, Int32(clamping: column), Int32(clamping: row), 1, 1)
        didAdopt(child)
      }
    }
  }
}
#endif
