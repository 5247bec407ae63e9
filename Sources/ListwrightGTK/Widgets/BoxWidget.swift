#if GTK
import CListwrightGTK
import ListwrightLayout

/// A `GtkBox`: widgets in a row or a column. Most cells subclass it.
open class BoxWidget: BaseWidget {
  private var children: [any WidgetBacked] = []

  /// Creates a box, which keeps its children alive.
  public init(_ axis: ListAxis, spacing: Double = 0, _ children: [any WidgetBacked] = []) {
    super.init(gtk_box_new(GtkOrientation(axis), max(Int32(pixels: spacing), 0)))
    children.forEach(append)
  }

  /// Creates a box that screen readers can be given a name and a description for. From GTK 4.12 a plain one has neither.
  init(group axis: ListAxis, spacing: Double = 0, _ children: [any WidgetBacked] = []) {
    super.init(listwright_widget_new(gtk_box_get_type(), GTK_ACCESSIBLE_ROLE_GROUP))
    gtk_orientable_set_orientation(widget.opaque, GtkOrientation(axis))
    gtk_box_set_spacing(widget.cast(), Int32(pixels: spacing))
    children.forEach(append)
  }

  /// Adds a child after the others.
  public func append(_ child: any WidgetBacked) {
    children.append(child)
    gtk_box_append(widget.cast(), child.widget)
    didAdopt(child)
  }

  /// Takes a child out, and no longer keeps it alive. It does nothing if the widget is not a child of this box.
  public func remove(_ child: any WidgetBacked) {
    guard let index = children.firstIndex(where: { $0 === child }) else { return }
    gtk_box_remove(widget.cast(), child.widget)
    children.remove(at: index)
  }
}

extension GtkOrientation {
  init(_ axis: ListAxis) {
    self = axis == .vertical ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL
  }
}
#endif
