#if GTK
import CListwrightGTK
import Foundation

/// A `GdkTexture` that stands upright. GTK's own loaders ignore the orientation that a camera notes in a photograph.
final class Texture {
  let pointer: OpaquePointer

  /// Returns nil if the data is not an image.
  init?(_ data: Data) {
    let bytes: OpaquePointer = data.withUnsafeBytes { g_bytes_new($0.baseAddress, gsize($0.count)) }
    let stream: UnsafeMutablePointer<GInputStream> = g_memory_input_stream_new_from_bytes(bytes)
    g_bytes_unref(bytes)
    defer { g_object_unref(stream) }
    guard let stored = gdk_pixbuf_new_from_stream(stream, nil, nil) else { return nil }
    defer { g_object_unref(stored.object) }
    guard let image = gdk_pixbuf_apply_embedded_orientation(stored) else { return nil }
    defer { g_object_unref(image.object) }
    let pixels: OpaquePointer = gdk_pixbuf_read_pixel_bytes(image)
    defer { g_bytes_unref(pixels) }
    pointer = gdk_memory_texture_new(
      gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image),
      gdk_pixbuf_get_has_alpha(image) != 0 ? GDK_MEMORY_R8G8B8A8 : GDK_MEMORY_R8G8B8, pixels,
      gsize(gdk_pixbuf_get_rowstride(image)))
  }

  /// Returns nil if the file is not an image of pixels. A drawing is best left to GTK, which renders it at any size.
  convenience init?(path: String) {
    guard let format = gdk_pixbuf_get_file_info(path, nil, nil), gdk_pixbuf_format_is_scalable(format) == 0,
      let data = FileManager.default.contents(atPath: path)
    else { return nil }
    self.init(data)
  }

  deinit { g_object_unref(pointer.object) }
}
#endif
