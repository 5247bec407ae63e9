#if GTK
import CListwrightGTK
import Dispatch
import Glibc
import Listwright

/// GLib's main loop, with main-actor tasks running under it.
///
/// Foundation's `Timer` does not fire; use `Task.sleep`.
///
/// Such tasks take turns with painting, so an endless chain of them does not freeze the window, and an idle app never
/// wakes.
@MainActor
public enum MainLoop {
  private static let mainQueueWatch: guint = listwright_watch_readable(
    _dispatch_get_main_queue_handle_4CF(),
    { descriptor, _, _ in
      // Once an async `main` has waited, libdispatch has closed the descriptor and serves the queue from its own
      // threads, on which its callback would trap.
      guard listwright_is_on_first_thread() != 0 else { return gboolean(false) }
      // The descriptor is an eventfd, which stays readable until its counter is read.
      var counter: UInt64 = 0
      _ = read(descriptor, &counter, MemoryLayout<UInt64>.size)
      jobsUnderWay += 1
      _dispatch_main_queue_callback_4CF(nil)
      jobsUnderWay -= 1
      return gboolean(true)
    })
  private static var jobsUnderWay: Int = 0

  /// Opens the display and has the loop run main-actor tasks, unless that was done before.
  ///
  /// Making a widget calls this. An app calls it only to find out whether there is a display.
  /// - Returns: Whether a display is open.
  @discardableResult
  public static func connect() -> Bool {
    _ = mainQueueWatch
    if gtk_is_initialized() == 0 { gtk_init_check() }
    return gdk_display_get_default() != nil
  }

  /// Handles events until a condition holds, sleeping while there are none.
  ///
  /// An app that runs a `GtkApplication` or a loop of its own does not need this. Call it from a synchronous `main`.
  /// Asynchronous code is itself a job of the main queue, which runs one job at a time, so a call from there writes a
  /// diagnostic to standard error.
  /// - Parameter isFinished: Checked first, and then after each event.
  public static func run(until isFinished: () -> Bool) {
    if jobsUnderWay > 0 || withUnsafeCurrentTask(body: { $0 != nil }) {
      ListDiagnostic(
        cause: "run() was called from async code, so other main-actor tasks may wait until it returns.",
        fix:
          "Call it from a synchronous main, with no await at the top level, and start async work in a Task."
      ).writeToStandardError()
    }
    handleEvents(until: isFinished)
  }

  static func handleEvents(until isFinished: () -> Bool) {
    connect()
    while !isFinished() { g_main_context_iteration(nil, gboolean(true)) }
  }

  /// Connects, or ends the program as `gtk_init` does: GTK cannot make a widget without a display.
  static func require() {
    guard !connect() else { return }
    ListDiagnostic(cause: "cannot open a display.", fix: "Set DISPLAY or WAYLAND_DISPLAY, or use xvfb-run.")
      .writeToStandardError()
    exit(EXIT_FAILURE)
  }
}
#endif
