#if canImport(UIKit) && (os(iOS) || os(Linux))
/// Runs one update at a time, and never from inside the call that asked for it, which may be UIKit's own.
@MainActor
final class UpdateQueue {
  /// Applies whatever is waiting, and calls its argument once when that is over.
  var update: (_ finish: @escaping () -> Void) -> Void = { $0() }
  private var isBusy: Bool = false
  private var isWanted: Bool = false

  func request() {
    isWanted = true
    guard !isBusy else { return }
    isBusy = true
    Task { [weak self] in self?.run() }
  }

  /// Runs the update now, if none is under way. The caller knows that UIKit is not calling it.
  func requestAtOnce() {
    guard !isBusy else { return request() }
    isBusy = true
    run()
  }

  private func run() {
    isWanted = false
    update { [weak self] in
      self?.isBusy = false
      if self?.isWanted == true { self?.request() }
    }
  }
}
#endif
