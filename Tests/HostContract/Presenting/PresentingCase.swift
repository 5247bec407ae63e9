import Listwright

/// One thing that the engine and `CollectionViewPresenter` must both do. It uses no test framework.
@MainActor
package struct PresentingCase {
  package static var all: [PresentingCase] { cells + appearances + actions + diagnostics }

  package let name: String
  private let body: @MainActor (PresentingTrial) async -> Void

  init(_ name: String, body: @escaping @MainActor (PresentingTrial) async -> Void) {
    self.name = name
    self.body = body
  }

  /// Runs the case on a new list.
  /// - Returns: What went wrong, which is empty if the subject passes.
  package func run(on subject: (some PresentingSubject).Type) async -> [String] {
    let trial = PresentingTrial(subject: subject.init())
    await body(trial)
    let unexpected = trial.takeDiagnostics().map { "unexpected diagnostic: \($0)" }
    return (trial.failures + unexpected).map { "\(name): \($0)" }
  }
}
