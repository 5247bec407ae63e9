#if GTK
import CListwrightGTK
import Listwright

/// A button that a swipe reveals: its picture above its title. The engine takes its taps.
final class SwipeButtonCell: CustomWidget, WidgetBacked, ListCell {
  private static let type: GType = register("ListwrightSwipeButton") { newClass, _ in
    CustomWidget.prepare(newClass, cssName: "box")
  }

  private let icon: IconWidget = IconWidget()
  private let label: LabelWidget = LabelWidget(alignment: 0.5)
  private let content: BoxWidget
  private var fixedColor: GdkRGBA?

  static func make() -> SwipeButtonCell { SwipeButtonCell() }

  init() {
    content = BoxWidget(.vertical, spacing: 3, [icon, label]).centered()
    super.init(type: Self.type, role: GTK_ACCESSIBLE_ROLE_GROUP)
    widget.setClass("swipe-button", true)
    gtk_widget_set_parent(content.widget, widget)
  }

  func configure(with button: SwipeButton) {
    label.text = button.title
    icon.listImage = button.image
    // A name that only another platform has would be drawn as a broken picture.
    if case .symbol(_, let name) = button.image {
      let theme = gtk_icon_theme_get_for_display(gtk_widget_get_display(widget))
      icon.isVisible = gtk_icon_theme_has_icon(theme, name.withoutNUL) != 0
    }
    fixedColor = button.color?.fixedColor
    widget.setClass("light", fixedColor?.isLight == true)
    for color: ListColor in [.primary, .accent, .destructive] {
      widget.setClass("\(color)", color == button.color)
    }
    widget.setClass("disabled", !button.isEnabled)
    gtk_widget_queue_draw(widget)
  }

  override func naturalSize(along orientation: GtkOrientation, for size: Int32) -> Int32 {
    content.widget.measure(orientation).natural
  }

  override func allocate(width: Int32, height: Int32) {
    content.widget.allocate(in: ListRect(x: 0, y: 0, width: Double(width), height: Double(height)))
  }

  override func draw(into snapshot: OpaquePointer?) {
    var bounds = graphene_rect_t()
    if var color = fixedColor, gtk_widget_compute_bounds(widget, widget, &bounds) != 0 {
      gtk_snapshot_append_color(snapshot, &color, &bounds)
    }
    gtk_widget_snapshot_child(widget, content.widget, snapshot)
  }
}
#endif
