#if GTK
import CListwrightGTK

/// Tells whether a window is out of sight, as a minimised one is. Its widgets stay mapped, but its clock stops.
///
/// Some desktops tell GTK nothing of that, and only stop the frames. So a window in the background also counts as
/// out of sight once a frame is overdue, until the frame comes.
@MainActor
final class WindowWatcher {
  private static var longestWaitInMilliseconds: guint { 1_000 }

  private(set) var isOutOfSight: Bool
  private let surface: OpaquePointer
  private let onChange: @MainActor () -> Void
  private var signals: [Signal] = []
  /// The GLib timeout that runs while a frame is awaited.
  private var waitForFrame: guint?
  private var isFrameOverdue: Bool = false

  /// Returns nil unless the widget is in a window that has been realized.
  init?(around widget: WidgetPointer, onChange: @escaping @MainActor () -> Void) {
    guard let surface = gtk_widget_get_root(widget).flatMap(gtk_native_get_surface),
      listwright_is_a(surface.object, gdk_toplevel_get_type()) != 0,
      let clock = gdk_surface_get_frame_clock(surface)
    else { return nil }
    self.surface = surface
    self.onChange = onChange
    isOutOfSight = listwright_is_out_of_sight(surface) != 0
    signals = [
      Signal(surface, "notify::state") { [weak self] in
        // A frame that was asked for in the foreground has no deadline yet.
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE)
        self?.expectFrame()
        self?.update()
      },
      // In an earlier phase, a request would be served by this same frame, and its deadline would never be met.
      Signal(clock, "update") { [weak self] in self?.frameDidBegin() },
    ]
  }

  isolated deinit { stopWaiting() }

  /// Notes that the window's clock has been asked for an update phase.
  func expectFrame() {
    guard waitForFrame == nil, listwright_is_in_foreground(surface) == 0 else { return }
    // A frame that only a busy app has held up must go first, so this has a lower priority than drawing.
    waitForFrame = g_timeout_add_full(
      G_PRIORITY_DEFAULT_IDLE, Self.longestWaitInMilliseconds,
      { data in
        data.map { Unmanaged<WindowWatcher>.fromOpaque($0).takeUnretainedValue().frameIsOverdue() }
        return gboolean(false)
      }, Unmanaged.passUnretained(self).toOpaque(), nil)
  }

  private func stopWaiting() {
    if let source = waitForFrame.take() { g_source_remove(source) }
  }

  private func frameIsOverdue() {
    (waitForFrame, isFrameOverdue) = (nil, true)
    update()
  }

  private func frameDidBegin() {
    stopWaiting()
    isFrameOverdue = false
    update()
  }

  private func update() {
    guard isOutOfSight != (isFrameOverdue || listwright_is_out_of_sight(surface) != 0) else { return }
    isOutOfSight.toggle()
    onChange()
  }
}
#endif
