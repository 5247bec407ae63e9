/// Calls to the app, kept until the pass is over and then made in order.
@MainActor
final class CallbackQueue {
  private var calls: [() -> Void] = []
  private var isDraining: Bool = false

  func append(_ call: @escaping () -> Void) {
    calls.append(call)
  }

  /// Makes the calls, unless `isAlive` says that the list has been released. A call may run another pass, whose
  /// calls are then made after those that are already waiting.
  func drain(while isAlive: () -> Bool) {
    guard !isDraining, !calls.isEmpty else { return }
    isDraining = true
    while !calls.isEmpty {
      let batch: [() -> Void] = calls
      calls = []
      for call in batch where isAlive() { call() }
    }
    isDraining = false
  }
}
