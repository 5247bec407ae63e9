#if GTK
import CListwrightGTK
import Listwright

/// Runs a list's passes on its window's frame clock, or from the idle loop while it is off screen. It also offers the list
/// the time between two frames.
///
/// No pass runs inside `size_allocate`. A pass calls the app, which may change any widget, and GTK forgets
/// the resizes that are queued while it allocates.
@MainActor
final class PassScheduler {
  var onPass: @MainActor () -> Void = {}
  var onIdleTime: @MainActor () -> IdleRequest = { .nothing }
  var onAskForFrame: @MainActor () -> Void = {}
  private(set) var needsPass: Bool = false
  /// It grows after each painted frame, and with each pass while there are no frames.
  private(set) var frameNumber: Int = 0
  private var needsFrame: Bool = false
  private var passesAfterLayout: PassBudget = .afterWindowLayout
  private var clock: OpaquePointer?
  private var clockSignals: [Signal] = []
  /// The source that runs a pass while there are no frames, and the one that offers the time between two frames.
  private var idleSource: guint = 0
  private var spareTimeSource: guint = 0
  /// When the frame of the last pass is over.
  private(set) var deadline: FrameDeadline = FrameDeadline(time: 0, interval: 1 / 60)

  isolated deinit { cancelIdle() }

  var isIdle: Bool { !needsPass && !needsFrame && spareTimeSource == 0 }

  /// The time in seconds. It stays the same throughout a frame.
  var now: Double {
    let microseconds = clock.map(gdk_frame_clock_get_frame_time) ?? g_get_monotonic_time()
    return Double(microseconds) / 1e6
  }

  var workTime: Double { Double(g_get_monotonic_time()) / 1e6 }

  /// Follows the clock of a widget that is on screen, or none.
  func use(_ newClock: OpaquePointer?) {
    clock = newClock
    clockSignals = []
    cancelIdle()
    if let newClock {
      clockSignals = [
        Signal(newClock, "update") { [unowned self] in
          if needsPass || needsFrame { run() }
        },
        // A pass after the layout handles a new size, or a scroll by a tick callback that ran after the update
        // phase.
        Signal(newClock, "layout", after: true) { [unowned self] in
          if needsPass, passesAfterLayout.spend() { run() }
        },
        Signal(newClock, "after-paint") { [unowned self] in
          passesAfterLayout = .afterWindowLayout
          frameNumber += 1
        },
      ]
    }
    requestPass()
  }

  /// Asks for a pass before the next paint.
  func requestPass() {
    needsPass = true
    wake()
  }

  /// Asks for a pass in the next frame.
  func requestFrame() {
    needsFrame = true
    if clock != nil { wake() }
  }

  /// Asks for `onIdleTime` once the frame has been drawn. Input and the next frame go first, between any two calls.
  func requestIdleTime() {
    guard spareTimeSource == 0, clock != nil else { return }
    spareTimeSource = g_idle_add(
      { data in
        guard let data else { return gboolean(false) }
        Unmanaged<PassScheduler>.fromOpaque(data).takeUnretainedValue().offerIdleTime()
        return gboolean(false)
      }, Unmanaged.passUnretained(self).toOpaque())
  }

  private func offerIdleTime() {
    spareTimeSource = 0
    switch withExtendedLifetime(self, onIdleTime) {
    case .moreTime: requestIdleTime()
    case .nextFrame: requestFrame()
    case .nothing: break
    }
  }

  private func run() {
    (needsPass, needsFrame) = (false, false)
    if let clock {
      var (microseconds, presentation): (gint64, gint64) = (0, 0)
      gdk_frame_clock_get_refresh_info(clock, 0, &microseconds, &presentation)
      let interval = Double(microseconds) / 1e6
      // GTK smooths a frame's time, which may put it a little ahead of the present.
      deadline = FrameDeadline(time: min(now, workTime) + interval, interval: interval)
    }
    // The pass may release the list, and this object with it.
    withExtendedLifetime(self) { onPass() }
  }

  private func wake() {
    if let clock {
      gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE)
      return onAskForFrame()
    }
    guard idleSource == 0 else { return }
    idleSource = listwright_idle_add(
      { data in
        guard let data else { return gboolean(false) }
        let scheduler: PassScheduler = Unmanaged<PassScheduler>.fromOpaque(data).takeUnretainedValue()
        scheduler.idleSource = 0
        scheduler.frameNumber += 1
        scheduler.run()
        return gboolean(false)
      }, Unmanaged.passUnretained(self).toOpaque())
  }

  private func cancelIdle() {
    for source in [idleSource, spareTimeSource] where source != 0 { g_source_remove(source) }
    (idleSource, spareTimeSource) = (0, 0)
  }
}
#endif
