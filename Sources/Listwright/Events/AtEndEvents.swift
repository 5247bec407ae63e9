/// Tells the app when the end of the content comes into view and when it leaves.
@MainActor
final class AtEndEvents {
  var onChange: ((Bool) -> Void)?
  /// Whether the end was in view in the last frame.
  private(set) var isAtEnd: Bool = true
  private let callbacks: CallbackQueue

  init(callbacks: CallbackQueue) {
    self.callbacks = callbacks
  }

  func update(isAtEnd: Bool) {
    guard isAtEnd != self.isAtEnd else { return }
    self.isAtEnd = isAtEnd
    callbacks.append { [weak self] in self?.onChange?(isAtEnd) }
  }
}
