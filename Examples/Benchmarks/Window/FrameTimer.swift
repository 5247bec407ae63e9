import CListwrightGTK
import Foundation
import ListwrightGTK

/// The milliseconds from the start of a change until it returns, until its frame is ready to draw, and until that is drawn.
struct FrameTimes {
  let change: Double
  let beforeDrawing: Double
  let whole: Double
}

extension [FrameTimes] {
  func median(of part: (FrameTimes) -> Double) -> Double { map(part).sorted()[count / 2] }
}

/// Measures the frames of one window, in milliseconds.
@MainActor
final class FrameTimer {
  private let clock: OpaquePointer
  private var handlers: [gulong] = []
  private var paintedFrames: Int = 0
  private var layoutEnd: Double = 0

  /// The window must be showing, so that these handlers come after its own.
  init(window: BaseWidget) {
    clock = gtk_widget_get_frame_clock(window.widget)
    g_object_ref(UnsafeMutableRawPointer(clock))
    connect("layout") { _, data in FrameTimer.timer(data).layoutEnd = FrameTimer.now }
    connect("after-paint") { _, data in FrameTimer.timer(data).paintedFrames += 1 }
  }

  isolated deinit {
    let object = UnsafeMutableRawPointer(clock)
    // Destroying the window has disconnected them, if it came first.
    for handler in handlers where g_signal_handler_is_connected(object, handler) != 0 {
      g_signal_handler_disconnect(object, handler)
    }
    g_object_unref(object)
  }

  /// Times a change and the frame that shows it.
  @discardableResult
  func frame(after change: () -> Void = {}) -> FrameTimes {
    let (start, frames): (Double, Int) = (Self.now, paintedFrames)
    change()
    let changeEnd: Double = Self.now
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT)
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT)
    MainLoop.run { paintedFrames > frames }
    return FrameTimes(change: changeEnd - start, beforeDrawing: layoutEnd - start, whole: Self.now - start)
  }

  private static var now: Double {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
  }

  private static func timer(_ data: UnsafeRawPointer) -> FrameTimer {
    Unmanaged<FrameTimer>.fromOpaque(data).takeUnretainedValue()
  }

  private func connect(_ name: String, _ handler: @convention(c) (OpaquePointer, UnsafeRawPointer) -> Void) {
    handlers.append(
      g_signal_connect_data(
        UnsafeMutableRawPointer(clock), name, unsafeBitCast(handler, to: GCallback.self),
        Unmanaged.passUnretained(self).toOpaque(), nil, G_CONNECT_AFTER))
  }
}
