import Foundation
import ListwrightGTK

/// Times a real window. Every figure but lateness is the CPU time of the main thread, so other programs do not count.
@main @MainActor
enum GTKBenchmarks {
  static func main() {
    let names: [String] = Array(CommandLine.arguments.dropFirst())
    let isRight: [Bool] = [
      ("gtk", ScrollBenchmark.run), ("table", TableBenchmark.run), ("keys", KeyBenchmark.run),
      ("models", ModelBenchmark.run), ("ticker", TickerBenchmark.run), ("lateness", LatenessBenchmark.run),
    ]
    .filter { names.isEmpty || names.contains($0.0) }.map { $0.1() }
    // A missed time may be the fault of a busy machine. A wrong result never is.
    if isRight.contains(false) { exit(1) }
  }

  static func report(_ name: String, _ value: Double, unit: String, target: Double? = nil, note: String = "")
  {
    let verdict: String = target.map { "target \($0)  " + (value <= $0 ? "met" : "MISSED") } ?? ""
    let columns: [String] = [name, String(format: "%.3g ", value) + unit, note]
    let padded: [String] = zip(columns, [56, 14, 26]).map {
      $0.padding(toLength: $1, withPad: " ", startingAt: 0)
    }
    print("  " + (padded.joined() + verdict).trimmingCharacters(in: .whitespaces))
  }
}
