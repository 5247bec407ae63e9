import Foundation

/// Measures the CPU time of this thread, which leaves out the time that other programs take.
struct Stopwatch {
  /// Runs go on until they have taken this many seconds, setting up included.
  var budget: Double = 0.15
  var fewestRuns: Int = 5

  private var now: Double {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }

  /// The seconds that the fastest run of `work` took.
  func best<Output>(of work: () -> Output) -> Double {
    best(setUp: {}, of: work)
  }

  /// The seconds that the fastest run of `work` took, each on a fresh input that is made off the clock.
  @inline(never)
  func best<Input, Output>(setUp: () -> Input, of work: (Input) -> Output) -> Double {
    let deadline: Double = now + budget
    var best: Double = .infinity
    var runs: Int = 0
    while runs < fewestRuns || now < deadline {
      let input: Input = setUp()
      let start: Double = now
      let output: Output = work(opaque(input))
      best = min(best, now - start)
      _ = opaque((input, output))
      runs += 1
    }
    return best
  }
}

/// Hides a value from the optimiser, so that work is neither dropped nor hoisted out of its loop.
@inline(never) @_optimize(none)
func opaque<Value>(_ value: Value) -> Value { value }
