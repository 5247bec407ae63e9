#if GTK
import CListwrightGTK

/// A `GtkImage` that shows an icon of the theme.
open class IconWidget: BaseWidget {
  /// Creates an icon, `size` points square.
  public init(_ name: String? = nil, size: Double = 16) {
    super.init(listwright_widget_new(gtk_image_get_type(), GTK_ACCESSIBLE_ROLE_IMG))
    gtk_image_set_pixel_size(widget.opaque, max(Int32(pixels: size), 1))
    self.name = name
    hideIfUnnamed()
  }

  /// What a screen reader calls the icon. With nil it is taken for decoration, and is not read.
  override public var accessibleName: String? {
    didSet { hideIfUnnamed() }
  }

  /// The icon's name, such as `folder-symbolic`, or nil for none.
  public var name: String? {
    get { gtk_image_get_icon_name(widget.opaque).map { String(cString: $0) } }
    set { if newValue != name { gtk_image_set_from_icon_name(widget.opaque, newValue) } }
  }

  /// Whether the icon is shown and takes up room.
  override public var isVisible: Bool {
    // Showing a widget makes GTK reveal it to screen readers, even if it has no name.
    didSet { hideIfUnnamed() }
  }

  private func hideIfUnnamed() {
    listwright_describe_state(
      widget, GTK_ACCESSIBLE_STATE_HIDDEN, gboolean(accessibleName == nil || !isVisible))
  }
}
#endif
