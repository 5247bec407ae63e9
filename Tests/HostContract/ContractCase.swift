import Listwright

/// One thing that every host must do. It uses no test framework, so each platform's tests can run it.
@MainActor
package struct ContractCase {
  package static var all: [ContractCase] { updates + scrolling + steering + geometry + interaction }

  package let name: String
  private let body: (Trial) -> Void

  init(_ name: String, body: @escaping (Trial) -> Void) {
    self.name = name
    self.body = body
  }

  /// Runs the case on a new list of 300 by 400, then checks that the list and its cells are freed.
  /// - Returns: What went wrong, which is empty if the host passes.
  package func run(on subject: (some ContractSubject).Type) -> [String] {
    let trial = Trial(subject: subject.init(width: 300, height: 400))
    body(trial)
    trial.end()
    return trial.failures.map { "\(name): \($0)" }
  }
}

/// One run of a case.
@MainActor
final class Trial {
  private struct Weak { weak var object: AnyObject? }

  private(set) var failures: [String] = []
  private var subjects: [any ContractSubject]
  private var seen: [Weak] = []

  init(subject: any ContractSubject) {
    subjects = [subject]
    seen = [Weak(object: subject.list)]
    subject.list.animation.duration = 0.1
    subject.list.onDiagnostic = { [weak self] in self?.failures.append("unexpected diagnostic: \($0)") }
  }

  var host: any ContractSubject { subjects[0] }
  var list: any HostedList { host.list }
  var texts: [String] { drawn.map { $0.cell.record.block?.text ?? "" } }
  var frames: [ListRect] { drawn.map(\.frame) }
  /// How many different cells have been seen to show.
  var cellCount: Int { seen.count - 1 }

  var drawn: [(cell: any BlockCell, frame: ListRect)] {
    host.settle()
    let drawn = host.drawn
    for (cell, _) in drawn where !seen.contains(where: { $0.object === cell }) {
      seen.append(Weak(object: cell))
    }
    return drawn
  }

  func cell(_ id: String) -> (any BlockCell)? { drawn.first { $0.cell.record.block?.id == id }?.cell }
  func frame(_ id: String) -> ListRect? { drawn.first { $0.cell.record.block?.id == id }?.frame }

  /// Shows one self-sizing section, "s".
  func show(_ blocks: [Block], animated: Bool = false) {
    list.show(animated: animated) { ListSection("s", items: blocks) }
    host.settle()
  }

  func scroll(by distance: Double) {
    host.settle()
    host.scroll(by: distance)
    host.settle()
  }

  func expect<Value: Equatable>(_ value: Value, _ expected: Value, line: Int = #line, file: String = #fileID)
  {
    if value != expected { failures.append("\(file):\(line): got \(value), expected \(expected)") }
  }

  fileprivate func end() {
    _ = drawn
    subjects = []
    let survivors = seen.compactMap(\.object)
    if !survivors.isEmpty { failures.append("not freed: \(survivors.map { type(of: $0) })") }
  }
}
