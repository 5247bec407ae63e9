#if GTK
import CListwrightGTK
import ListwrightLayout

@testable import ListwrightGTK

/// The pixels that GTK last drew for a widget.
@MainActor
struct Rendering {
  let width: Int
  let height: Int
  /// Each is alpha, red, green and blue, from the highest byte down.
  private var pixels: [UInt32]

  init(_ widget: WidgetPointer) {
    (width, height) = (Int(gtk_widget_get_width(widget)), Int(gtk_widget_get_height(widget)))
    pixels = Array(repeating: 0, count: width * height)
    let (paintable, snapshot) = (gtk_widget_paintable_new(widget), gtk_snapshot_new())
    defer { g_object_unref(paintable?.object) }
    gdk_paintable_snapshot(paintable, snapshot, Double(width), Double(height))
    guard let node = gtk_snapshot_free_to_node(snapshot) else { return }
    defer { gsk_render_node_unref(node) }
    var bounds = graphene_rect_t(origin: .init(), size: .init(width: Float(width), height: Float(height)))
    let texture = gsk_renderer_render_texture(
      gtk_native_get_renderer(gtk_widget_get_native(widget)), node, &bounds)
    defer { g_object_unref(texture?.object) }
    let stride = gsize(width * 4)
    pixels.withUnsafeMutableBytes {
      gdk_texture_download(texture, $0.bindMemory(to: UInt8.self).baseAddress, stride)
    }
  }

  subscript(x: Int, y: Int) -> UInt32 { pixels[y * width + x] }

  /// The lines of a part of the picture.
  func crop(_ rect: ListRect) -> [[UInt32]] {
    (Int(rect.y)..<Int(rect.maxY)).map { y in (Int(rect.x)..<Int(rect.maxX)).map { self[$0, y] } }
  }

  /// The smallest rectangle round the dark pixels in a part of the picture, from that part's top left. The blue of the focus's ring
  /// does not count.
  func ink(in rect: ListRect) -> ListRect {
    let dark = crop(rect).enumerated().flatMap { y, line in
      line.indices.filter { line[$0] & 0xFF < 0xA0 }.map { (x: Double($0), y: Double(y)) }
    }
    guard let left = dark.map(\.x).min(), let right = dark.map(\.x).max(), let top = dark.first?.y,
      let bottom = dark.last?.y
    else { return ListRect(x: 0, y: 0, width: 0, height: 0) }
    return ListRect(x: left, y: top, width: right - left + 1, height: bottom - top + 1)
  }
}
#endif
