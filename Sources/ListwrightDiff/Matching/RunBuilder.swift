/// Collects matched pairs, ascending by new position, into maximal runs.
@usableFromInline
struct RunBuilder {
  @usableFromInline var finishedRuns: [IndexMatch.Run] = []
  /// The run that the next pair may extend. It is not yet in `finishedRuns`.
  @usableFromInline var currentRun: IndexMatch.Run = IndexMatch.Run(old: 0, new: 0, count: 0)

  @inlinable
  init() {}

  @inlinable @inline(__always)
  mutating func add(old: Int, new: Int, count: Int = 1) {
    if old == currentRun.old + currentRun.count, new == currentRun.new + currentRun.count {
      currentRun.count += count
    } else if count > 0 {
      if currentRun.count > 0 { finishedRuns.append(currentRun) }
      currentRun = IndexMatch.Run(old: old, new: new, count: count)
    }
  }

  @inlinable
  consuming func finish() -> [IndexMatch.Run] {
    if currentRun.count > 0 { finishedRuns.append(currentRun) }
    return finishedRuns
  }
}
