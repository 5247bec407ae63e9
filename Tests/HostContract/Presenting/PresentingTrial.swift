import Listwright

/// One run of a `PresentingCase`.
@MainActor
final class PresentingTrial {
  let subject: any PresentingSubject
  /// What the case's handlers have recorded.
  var events: [String] = []
  private(set) var failures: [String] = []
  private var diagnostics: [ListDiagnostic] = []

  init(subject: any PresentingSubject) {
    self.subject = subject
    subject.list?.animation.duration = 0.1
    subject.list?.checksIdentity = true
    subject.list?.onDiagnostic = { [weak self] in self?.diagnostics.append($0) }
  }

  func cell(_ id: String) -> (any BlockCell)? { subject.drawn.first { $0.cell.record.block?.id == id }?.cell }
  func frame(_ id: String) -> ListRect? { subject.drawn.first { $0.cell.record.block?.id == id }?.frame }
  func menuEntries(of id: String) -> [() -> Void] { cell(id).map(subject.menuEntries(of:)) ?? [] }

  /// Returns the diagnostics since the last call. Any that a case does not take is a failure.
  func takeDiagnostics() -> [ListDiagnostic] {
    defer { diagnostics = [] }
    return diagnostics
  }

  /// Shows a description, and waits for its completion and for the frame that draws it.
  func show(line: Int = #line, file: String = #fileID, @ListBuilder _ content: () -> ListContent) async {
    let content = content()
    var isComplete = false
    subject.list?.show(animated: false, { content }, completion: { isComplete = true })
    await wait(line: line, file: file) { isComplete }
    await subject.nextFrame()
  }

  /// Draws frames until `condition` holds, and fails if it does not by the deadline.
  func wait(line: Int = #line, file: String = #fileID, until condition: () -> Bool) async {
    let deadline = ContinuousClock.now + .seconds(30)
    while !condition() {
      guard ContinuousClock.now < deadline else {
        return failures.append("\(file):\(line): the condition never held")
      }
      await subject.nextFrame()
    }
  }

  func expect<Value: Equatable>(_ value: Value, _ expected: Value, line: Int = #line, file: String = #fileID)
  {
    if value != expected { failures.append("\(file):\(line): got \(value), expected \(expected)") }
  }
}
