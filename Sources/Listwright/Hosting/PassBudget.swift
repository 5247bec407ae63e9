/// Says how many times a host may repeat a pass before it draws a frame or returns a result.
///
/// A callback of the app may ask for another pass. The host runs that pass at once, so that the change shows in the
/// same frame. The budget keeps an app that asks again from every pass from freezing the host.
package struct PassBudget: Equatable, Sendable {
  /// The passes that one layout of a scroll view may run.
  package static var scrollViewLayout: PassBudget { PassBudget(remaining: 4) }

  /// The passes that may follow the window's layout in one frame. Each makes GTK lay the frame out once more,
  /// and GTK does that at most four times.
  package static var afterWindowLayout: PassBudget { PassBudget(remaining: 2) }

  /// The passes that a list with no screen may run for one action or one read. It has no later frame to leave
  /// the rest to, so it has the largest budget.
  package static var headlessCall: PassBudget { PassBudget(remaining: 64) }

  private var remaining: Int

  /// Returns whether another pass may run, and counts it if so.
  package mutating func spend() -> Bool {
    guard remaining > 0 else { return false }
    remaining -= 1
    return true
  }
}
