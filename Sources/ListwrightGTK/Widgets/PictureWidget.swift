#if GTK
import CListwrightGTK
import Foundation

/// A `GtkPicture`, which scales an image to the room that it has and keeps its shape.
open class PictureWidget: BaseWidget {
  private let picture: BaseWidget

  /// Creates an empty picture.
  ///
  /// Given a width or a height, it has exactly that, whatever its image, and stands at the start of its place.
  public init(width: Double? = nil, height: Double? = nil) {
    picture = BaseWidget(listwright_widget_new(gtk_picture_get_type(), GTK_ACCESSIBLE_ROLE_PRESENTATION))
    // A picture asks for its image's own size, which an overlay does not pass on.
    super.init(listwright_widget_new(gtk_overlay_get_type(), GTK_ACCESSIBLE_ROLE_IMG))
    gtk_overlay_add_overlay(widget.opaque, picture.widget)
    gtk_overlay_set_measure_overlay(widget.opaque, picture.widget, gboolean(width == nil && height == nil))
    gtk_widget_set_size_request(
      widget, width.map { max(Int32(pixels: $0), 0) } ?? -1, height.map { max(Int32(pixels: $0), 0) } ?? -1)
    if width != nil { gtk_widget_set_halign(widget, GTK_ALIGN_START) }
    if height != nil { gtk_widget_set_valign(widget, GTK_ALIGN_START) }
  }

  /// Shows the image that some PNG, JPEG or TIFF data holds, and returns whether it could be read.
  ///
  /// A photograph is turned as its EXIF orientation says. With nil, or with data that cannot be read, the picture is empty.
  @discardableResult
  public func show(_ data: Data?) -> Bool {
    let texture: Texture? = data.flatMap(Texture.init)
    withExtendedLifetime(texture) { gtk_picture_set_paintable(picture.widget.opaque, $0?.pointer) }
    return texture != nil
  }
}
#endif
