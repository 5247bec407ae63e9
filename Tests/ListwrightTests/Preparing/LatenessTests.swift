import ListwrightTesting
import SeededRandom
import Testing

/// The targets for cells that take a large part of a frame, in counted time.
@MainActor
struct LatenessTests {
  nonisolated static let costs: [ClosedRange<Double>] = [
    0.003...0.003, 0.005...0.005, 0.003...0.005, 0.001...0.001,
  ]

  @Test(arguments: CostlyScreen.Kind.allCases, costs)
  func cellsThatNeedHalfOfTheTimeMakeNoFrameLate(kind: CostlyScreen.Kind, costs: ClosedRange<Double>) {
    var random = SeededRandom(seed: 1)
    let screen = CostlyScreen(kind) { _ in .random(in: costs, using: &random) }
    screen.rest()
    // The speed at which the cells that come into view take just under half of each second.
    let perPoint: Double =
      switch kind {
      case .rows, .underestimatedRows: 1 / 200
      case .grid, .overestimatedGrid, .groups: 4 / 126
      case .waterfall: 3 / 208
      case .shelves: 4 / 210
      case .sections: 6 / 540
      }
    let speed = min(6_000, 0.48 / ((costs.lowerBound + costs.upperBound) / 2) / perPoint)
    screen.scroll(speed: speed, seconds: 1)
    #expect(screen.late <= 0.005)
    #expect(Set(screen.measured).count == screen.measured.count, "No cell is made and then thrown away.")
    screen.rest()
    screen.scroll(speed: -speed, seconds: 0.5)
    #expect(screen.late <= 0.0025)
  }

  @Test(arguments: CostlyScreen.Kind.allCases, [0.003, 0.00001])
  func theFirstFrameMakesLittleMoreThanShows(kind: CostlyScreen.Kind, cost: Double) {
    let screen = CostlyScreen(kind) { _ in cost }
    #expect(Double(screen.list.counts.cellsMade) <= 1.15 * Double(screen.shownCount))
  }

  @Test(arguments: CostlyScreen.Kind.allCases)
  func aFlingKeepsAtMostThreeTimesTheCellsThatShow(kind: CostlyScreen.Kind) {
    let screen = CostlyScreen(kind) { _ in 0.0005 }
    screen.rest()
    var (speed, shown) = (8_000.0, [Int]())
    while speed > 1_000 {
      screen.scroll(speed: speed, seconds: 0.05) { shown.append(screen.shownCount) }
      speed *= 0.9
    }
    #expect(screen.list.counts.cellsMade <= 3 * shown.reduce(0, +) / shown.count)
  }

  @Test func cellsThatOutlastAFrameAreMadeOneInEach() {
    let screen = CostlyScreen(.grid) { _ in 0.011 }
    screen.rest()
    var most = 0
    var last = 0
    screen.scroll(speed: 1_200, seconds: 1) {
      (most, last) = (max(most, screen.measured.count - last), screen.measured.count)
    }
    #expect(most == 1)
  }

  @Test func cellsThatNeverFitBesideTheAppsOwnWorkAreSpreadOutToo() {
    let screen = CostlyScreen(.grid)
    screen.rest()
    var most = 0
    for _ in 0..<120 {
      let before = screen.measured.count
      screen.spend(0.006)
      screen.scroll(speed: 2_000, seconds: 0.01)
      most = max(most, screen.measured.count - before)
    }
    #expect(most == 1)
  }

  @Test func cheapCellsAreNotHeldUpByACostlyKind() {
    let list = HeadlessList(width: 390, height: 800)
    list.frameRate = 120
    list.measure(Int.self) { _, _ in
      list.spend(0.0005)
      return 60
    }
    list.measure(Title.self) { _, _ in
      list.spend(0.008)
      return 40
    }
    list.show {
      for id in 0..<50 {
        ListSection(id, items: 0..<240).header(Title("Part")).layout(.grid(columns: 12))
      }
    }
    list.settle()
    let before = list.lateTime
    for _ in 0..<120 {
      list.scroll(by: 35)
      list.advance(by: 1.0 / 120)
    }
    #expect(list.lateTime - before <= 0.005)
  }

  @Test func aCostlyRowClosureCountsToo() {
    let list = HeadlessList(width: 390, height: 800)
    list.frameRate = 120
    list.show {
      ListSection("s", items: 0..<9_000) { item in
        list.spend(0.004)
        return ListRow(item)
      }.layout(.grid(columns: 4, height: .fixed(110)))
    }
    list.settle()
    let before = list.lateTime
    for _ in 0..<120 {
      list.scroll(by: 25)
      list.advance(by: 1.0 / 120)
    }
    #expect(list.lateTime == before)
  }

  @Test(arguments: [\Slow.timeToMake, \.timeToConfigure, \.timeToUpdate] as [Slow.Step])
  func soDoesEachStepOfACell(step: Slow.Step) {
    let list = HeadlessList(width: 390, height: 800)
    list.frameRate = 120
    var slow = Slow(list: list)
    slow[keyPath: step] = 0.004
    Slow.$current.withValue(slow) {
      list.show {
        ListSection("s", items: 0..<9_000, cell: SlowCell.self).layout(.grid(columns: 4, height: .fixed(110)))
      }
      list.advance(by: 1.0 / 120)
      let before = list.lateTime
      list.settle()
      for _ in 0..<120 {
        list.scroll(by: 25)
        list.advance(by: 1.0 / 120)
      }
      #expect(before > 0.1 && list.lateTime == before)
    }
  }

  @Test func aFlungCarouselMakesItsCardsAhead() {
    let list = HeadlessList(width: 390, height: 800)
    list.frameRate = 120
    list.measure(Int.self) { _, _ in
      list.spend(0.005)
      return 60
    }
    list.show {
      ListSection("s", items: 0..<900).layout(
        .compositional(scrolling: .continuous) {
          LayoutGroup.vertical(width: .absolute(130), height: .estimated(240)) {
            for _ in 0..<4 { LayoutItem(width: .fractionalWidth(1), height: .estimated(60)) }
          }
        })
    }
    list.settle()
    let before = list.lateTime
    list.pan(from: point(300, 40), by: -10, velocity: -3_000)
    list.settle()
    #expect(list.carouselOffset(in: "s") ?? 0 > 1_000 && list.lateTime == before)
  }
}

/// What a `SlowCell` spends, and on which list.
struct Slow {
  typealias Step = any WritableKeyPath<Slow, Double> & Sendable

  @TaskLocal static var current: Slow?

  let list: HeadlessList
  var timeToMake = 0.0
  var timeToConfigure = 0.0
  var timeToUpdate = 0.0

  @MainActor static func spend(_ step: KeyPath<Slow, Double>) {
    current.map { $0.list.spend($0[keyPath: step]) }
  }
}

private final class SlowCell: ListCell {
  static func make() -> SlowCell {
    Slow.spend(\.timeToMake)
    return SlowCell()
  }

  func configure(with item: Int) { Slow.spend(\.timeToConfigure) }
  func update(for state: CellState) { Slow.spend(\.timeToUpdate) }
}
