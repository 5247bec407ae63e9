import Foundation

/// Gathers diagnostics during a pass, and delivers them after it.
@MainActor
package final class DiagnosticLog {
  /// The app's handler. Without one, each diagnostic is written once to standard error.
  package var handler: ((ListDiagnostic) -> Void)?
  /// Sees every diagnostic, whatever the handler is.
  package var observer: ((ListDiagnostic) -> Void)?

  private var waiting: [ListDiagnostic] = []
  private var reported: Set<ListDiagnostic> = []
  private var printed: Set<ListDiagnostic> = []

  /// The most that one description gives, and the most that a list prints. A bad cell in a long list
  /// would otherwise report every row.
  private static var limit: Int { 100 }

  package func report(_ diagnostic: ListDiagnostic) {
    if reported.count < Self.limit && reported.insert(diagnostic).inserted { waiting.append(diagnostic) }
  }

  /// Lets a fault that remains in the next description be reported for that one too.
  func beginDescription() {
    reported = Set(waiting)
  }

  /// Passes the waiting diagnostics on, for as long as `isAlive` says that the list has not been released.
  package func deliver(while isAlive: () -> Bool = { true }) {
    guard !waiting.isEmpty else { return }
    let diagnostics: [ListDiagnostic] = waiting
    waiting = []
    for diagnostic in diagnostics where isAlive() {
      observer?(diagnostic)
      if let handler {
        handler(diagnostic)
      } else if printed.count < Self.limit && printed.insert(diagnostic).inserted {
        diagnostic.writeToStandardError()
      }
    }
  }
}

extension ListDiagnostic {
  package func writeToStandardError() {
    try? FileHandle.standardError.write(contentsOf: Data("\(self)\n".utf8))
  }
}
