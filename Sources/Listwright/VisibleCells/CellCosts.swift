/// Learns how long each kind of cell takes, so that the list can tell whether another fits in a frame.
@MainActor
final class CellCosts {
  /// Cells that are expected to cost alike. One type of cell may show many types of content.
  struct Kind: Hashable {
    private let cell: ObjectIdentifier?
    private let content: ObjectIdentifier

    @MainActor
    init(_ description: ElementDescription) {
      cell = description.cellType.map { ObjectIdentifier($0) }
      content = ObjectIdentifier(type(of: description.row.content))
    }
  }

  /// The moment at which work on a cell began.
  struct Start {
    let time: Double
    fileprivate let configureCount: Int
    fileprivate let timeCountedApart: Double
  }

  /// Whether any cell has taken any time. Only a `HeadlessList` can have cells that take none.
  @exclusivity(unchecked) private(set) var hasCosts: Bool = false
  /// How many times a cell has been given content.
  private(set) var configureCount: Int = 0

  private let clock: ListClock
  /// The time from reading a row to its measured cell, and the time that the cell takes over its first state.
  private var showing: [Kind: (content: RecentTimes, state: RecentTimes)] = [:]
  private var making: [ObjectIdentifier: RecentTimes] = [:]
  /// All the time that has gone on making cells and on their first states, which is no part of showing their content.
  private var timeCountedApart: Double = 0

  init(clock: ListClock) {
    self.clock = clock
  }

  /// The least that the next cell can be expected to take, whatever its kind.
  var leastExpected: Double { hasCosts ? showing.values.lazy.map(Self.expected).min() ?? 0 : 0 }

  /// A kind that has not been seen is expected to be as costly as the worst that has.
  func expectedToShow(_ kind: Kind) -> Double {
    showing[kind].map(Self.expected) ?? showing.values.lazy.map(Self.expected).max() ?? 0
  }

  func expectedToMake(_ type: any ListCell.Type) -> Double {
    making[ObjectIdentifier(type)]?.expected ?? making.values.lazy.map(\.expected).max() ?? 0
  }

  func start() -> Start {
    Start(time: clock.workTime, configureCount: configureCount, timeCountedApart: timeCountedApart)
  }

  func didConfigure() { configureCount += 1 }

  /// Counts the time since `start` as an element's cost. Finding that a cell needs no new content says nothing of that.
  func didShow(_ element: VisibleElement, since start: Start) {
    guard configureCount != start.configureCount else { return }
    let seconds = clock.workTime - start.time - (timeCountedApart - start.timeCountedApart)
    guard hasCosts || seconds > 0 else { return }
    hasCosts = true
    showing[Kind(element.description), default: (RecentTimes(), RecentTimes())].content.add(seconds)
  }

  /// A cell learns its size with its first state, and a table's row makes its columns' cells only then.
  func didGiveFirstState(to element: VisibleElement, since start: Start) {
    let seconds = clock.workTime - start.time
    guard hasCosts || seconds > 0 else { return }
    hasCosts = true
    timeCountedApart += seconds
    showing[Kind(element.description), default: (RecentTimes(), RecentTimes())].state.add(seconds)
  }

  func didMake(_ type: any ListCell.Type, since start: Start) {
    let seconds = clock.workTime - start.time
    hasCosts = hasCosts || seconds > 0
    timeCountedApart += seconds
    making[ObjectIdentifier(type), default: RecentTimes()].add(seconds)
  }

  private nonisolated static func expected(_ times: (content: RecentTimes, state: RecentTimes)) -> Double {
    times.content.expected + times.state.expected
  }
}

/// Running averages of some times and of their spread, in which the latest count most.
private struct RecentTimes {
  private var count: Double = 0
  private var mean: Double = 0
  private var deviation: Double = 0

  /// How many times it takes for an odd one, such as that of a cell that loaded a font, to lose most of its weight.
  private static var memory: Double { 8 }

  /// A time that few exceed. The greatest so far would let one slow cell hold up all the rest.
  var expected: Double { mean + 2 * deviation }

  mutating func add(_ seconds: Double) {
    count = min(count + 1, Self.memory)
    if count > 1 { deviation += (abs(seconds - mean) - deviation) / count }
    mean += (seconds - mean) / count
  }
}
