import CListwrightGTK
import Foundation
import ListwrightGTK

/// Writes pictures of the window, as GTK draws it.
@MainActor
struct ScreenshotWriter {
  let window: GalleryWindow

  func photograph(_ pages: [Page], into folder: String) throws {
    do {
      try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    } catch {
      throw GalleryError("Cannot make the folder '\(folder)': \(error.localizedDescription)")
    }
    let view: OpaquePointer = gtk_widget_paintable_new(window.widget)
    defer { g_object_unref(UnsafeMutableRawPointer(view)) }
    for page in pages {
      window.show(page)
      window.present()
      // The pointer of a fresh X server rests on the window, where it would light up a row.
      gtk_widget_set_can_target(gtk_window_get_child(window.instance()), 0)
      waitForLoading()
      let path: String = URL(fileURLWithPath: folder).appendingPathComponent("\(page.name).png").path
      guard save(view, to: path) else { throw GalleryError("Cannot write '\(path)'.") }
      print(path)
    }
  }

  /// Lets the first pages load and their animations end. It counts frames, so a busy machine waits longer.
  private func waitForLoading() {
    let clock: OpaquePointer = gtk_widget_get_frame_clock(window.widget)
    let lastFrame: Int = gdk_frame_clock_get_frame_counter(clock) + 75
    gdk_frame_clock_begin_updating(clock)
    let tick: guint = g_timeout_add(20, { _ in 1 }, nil)
    MainLoop.run { gdk_frame_clock_get_frame_counter(clock) >= lastFrame }
    g_source_remove(tick)
    gdk_frame_clock_end_updating(clock)
  }

  private func save(_ view: OpaquePointer, to path: String) -> Bool {
    let width = Float(gtk_widget_get_width(window.widget))
    let height = Float(gtk_widget_get_height(window.widget))
    let snapshot: OpaquePointer = gtk_snapshot_new()
    gdk_paintable_snapshot(view, snapshot, Double(width), Double(height))
    guard let node = gtk_snapshot_free_to_node(snapshot) else { return false }
    defer { gsk_render_node_unref(node) }
    var area = graphene_rect_t(origin: .init(), size: .init(width: width, height: height))
    let texture: OpaquePointer = gsk_renderer_render_texture(
      gtk_native_get_renderer(window.opaque), node, &area)
    defer { g_object_unref(UnsafeMutableRawPointer(texture)) }
    return gdk_texture_save_to_png(texture, path) != 0
  }
}
