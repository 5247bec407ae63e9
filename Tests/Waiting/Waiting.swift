/// Lets other tasks run until a condition holds, and returns whether it came to hold within the deadline.
///
/// Tests run side by side, and a long one keeps the main actor to itself. Each turn therefore counts for at most
/// 10 ms, so that time which was not on offer cannot fail a test.
/// - Parameter step: What to do between checks. By default it sleeps for a moment.
@MainActor
package func eventually(
  step: () async -> Void = { try? await Task.sleep(for: .milliseconds(1)) }, _ condition: () -> Bool
) async -> Bool {
  var remaining = Duration.seconds(30)
  while !condition() {
    guard remaining > .zero else { return false }
    let start = ContinuousClock.now
    await step()
    remaining -= min(start.duration(to: .now), .milliseconds(10))
  }
  return true
}
