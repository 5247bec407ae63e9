import Foundation

/// Runs the groups named on the command line, or all of them.
@main @MainActor
enum Benchmarks {
  static let groups: [BenchmarkGroup] = [
    .diff, .diffIDs, .diffPeer, .diffMillion, .batches, .engine, .costs, .changes, .streams, .queries, .find,
    .outline, .rows, .forms, .editing, .limits,
  ]

  static func main() {
    let names: [String] = Array(CommandLine.arguments.dropFirst())
    if let unknown = names.first(where: { name in !groups.contains { $0.name == name } }) {
      let choices: String = groups.map { "  \($0.name): \($0.title)\n" }.joined()
      FileHandle.standardError.write(Data("There is no group '\(unknown)'. The groups are:\n\(choices)".utf8))
      exit(2)
    }

    let report = Report()
    for group in groups where names.isEmpty || names.contains(group.name) {
      report.begin(group)
      group.run(report)
    }
    report.end()
    // A missed time may be the fault of a busy machine. A wrong result never is.
    if report.failures > 0 { exit(1) }
  }
}
