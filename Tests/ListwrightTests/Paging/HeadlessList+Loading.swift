import ListwrightTesting
import Testing
import Waiting

extension HeadlessList {
  /// Runs passes and lets tasks run until a condition holds, and fails if it does not come to hold.
  func run(_ location: SourceLocation = #_sourceLocation, until condition: () -> Bool) async {
    let holds = await eventually {
      advance(by: 0)
      return condition()
    }
    #expect(holds, sourceLocation: location)
  }
}

extension PageLoader {
  var isResting: Bool {
    if case .loading = state { false } else { true }
  }
}
