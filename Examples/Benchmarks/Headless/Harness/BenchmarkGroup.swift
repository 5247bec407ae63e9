/// One table of results. To add one, declare it in an extension and list it in `Benchmarks.groups`.
@MainActor
struct BenchmarkGroup {
  /// What selects the group on the command line.
  let name: String
  let title: String
  let run: @MainActor (Report) -> Void
}
