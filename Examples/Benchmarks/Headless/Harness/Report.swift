import Foundation

/// Prints each result beside its target, and keeps the score.
@MainActor
final class Report {
  /// The latest measurement of B, in seconds.
  private var baseline: Double = 0
  /// How many results were wrong.
  private(set) var failures: Int = 0
  private var met: Int = 0
  private var missed: Int = 0

  func begin(_ group: BenchmarkGroup) {
    baseline = Baseline.measure()
    print("\n\(group.name): \(group.title) (B = \(Self.milliseconds(baseline)))")
  }

  /// Reports a time in units of B, or of another baseline. The target is the most that is allowed.
  func time(_ name: String, _ seconds: Double, over other: Double? = nil, target: Double? = nil) {
    let unit: String = other == nil ? "B" : "times"
    value(
      name, seconds / (other ?? nearestBaseline()), unit: unit, target: target,
      note: Self.milliseconds(seconds))
  }

  /// Reports any figure, or nil for one that this platform cannot measure.
  func value(_ name: String, _ value: Double?, unit: String, target: Double? = nil, note: String = "") {
    var columns: [String] = [name, value.map { "\(Self.number($0)) \(unit)" } ?? "not measured", note]
    if let value, let target {
      if value <= target { met += 1 } else { missed += 1 }
      columns += ["target \(Self.number(target))", value <= target ? "met" : "MISSED"]
    }
    let cells: [String] = zip(columns, [56, 18, 12, 13, 0]).map {
      $0 + String(repeating: " ", count: max($1 - $0.count, 1))
    }
    print("  " + cells.joined().trimmingCharacters(in: .whitespaces))
  }

  /// Records a wrong result, whose time means nothing.
  func require(_ condition: Bool, _ expectation: String) {
    guard !condition else { return }
    failures += 1
    print("  WRONG: expected \(expectation)")
  }

  func end() {
    print("\nTargets: \(met) met, \(missed) missed. Wrong results: \(failures).")
  }

  /// The faster of B before and after the latest result, since a machine's speed drifts.
  private func nearestBaseline() -> Double {
    let before: Double = baseline
    baseline = Baseline.measure()
    return min(before, baseline)
  }

  private static func number(_ value: Double) -> String {
    String(format: value < 100 ? "%.3g" : "%.0f", value)
  }

  private static func milliseconds(_ seconds: Double) -> String {
    "\(number(seconds * 1_000)) ms"
  }
}
