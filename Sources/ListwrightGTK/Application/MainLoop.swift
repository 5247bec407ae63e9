#if GTK
import CListwrightGTK
import Dispatch
import Glibc

/// GLib's main loop, with main-actor tasks running under it.
///
/// Call these from a synchronous `main`. An `async` one is itself a job of the main queue, which runs
/// no other job until that one returns. Foundation's `Timer` does not fire; use `Task.sleep`.
@MainActor
public enum MainLoop {
  private static let mainQueueWatch: guint = listwright_watch_readable(
    _dispatch_get_main_queue_handle_4CF(),
    { descriptor, _, _ in
      // The descriptor is an eventfd, which stays readable until its counter is read.
      var counter: UInt64 = 0
      _ = read(descriptor, &counter, MemoryLayout<UInt64>.size)
      _dispatch_main_queue_callback_4CF(nil)
      return gboolean(true)
    })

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
  /// An app that runs a `GtkApplication` or a loop of its own does not need this.
  /// - Parameter isFinished: Checked first, and then after each event.
  public static func run(until isFinished: () -> Bool) {
    connect()
    while !isFinished() { g_main_context_iteration(nil, gboolean(true)) }
  }

  /// Connects, or ends the program as `gtk_init` does: GTK cannot make a widget without a display.
  static func require() {
    guard !connect() else { return }
    let message: String =
      "Listwright: cannot open a display. Set DISPLAY or WAYLAND_DISPLAY, or use xvfb-run.\n"
    _ = write(STDERR_FILENO, message, message.utf8.count)
    exit(EXIT_FAILURE)
  }
}
#endif
