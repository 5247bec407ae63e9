/// Keeps the list's scroll state, and tells the app of it at most once a frame.
@MainActor
final class ScrollEvents {
  var onChange: ((ScrollState) -> Void)?
  private(set) var state: ScrollState = ScrollState()
  /// The state that the app was last told, and the host's frame in which it was.
  private var reported: (state: ScrollState, frame: Int?) = (ScrollState(), nil)
  private let callbacks: CallbackQueue

  init(callbacks: CallbackQueue) {
    self.callbacks = callbacks
  }

  /// Takes the state that a pass has arrived at, and returns whether the next frame must run a pass too: to tell the
  /// app that the list has stopped, or of a change that came too late for this frame.
  func update(to next: ScrollState, inFrame frame: Int) -> Bool {
    state = next
    guard onChange != nil else {
      reported.state = next
      return false
    }
    if next != reported.state && frame != reported.frame {
      reported = (next, frame)
      callbacks.append { [weak self] in self?.onChange?(next) }
    }
    return next != reported.state || next.velocity != 0
  }
}
