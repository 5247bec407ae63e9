import ListwrightTesting
import SeededRandom
import Testing

/// Random steps on a broad grid of fixed rows, whose every frame follows from arithmetic.
@MainActor
struct SidewaysModelTests {
  @MainActor private final class World {
    let list = HeadlessList(width: 300, height: 400)
    var (width, breadth, sideways) = (300.0, 1_000.0, 0.0)
    var ids = Array(0..<400)
    let isMirrored: Bool

    var column: Double { max(breadth, width) / 10 }

    init(isMirrored: Bool) {
      self.isMirrored = isMirrored
      list.layoutDirection = isMirrored ? .rightToLeft : .leftToRight
      show(animated: false)
    }

    func show(animated: Bool) {
      list.show(animated: animated) {
        ListSection("title", items: [-1]).layout(.list(height: .fixed(50)))
        ListSection("grid", items: ids).layout(.grid(columns: 10, height: .fixed(50))).scrollsSideways(
          breadth: breadth)
      }
    }

    func step(_ random: inout SeededRandom) {
      let distance = Double(Int.random(in: -700...700, using: &random))
      switch Int.random(in: 0..<8, using: &random) {
      case 0:
        list.scrollSideways(by: distance)
        sideways += distance
      case 1:
        list.sidewaysOffset = distance * 2
        sideways = distance * 2
      case 2: list.scroll(by: distance)
      case 3:
        width = [200, 300, 700, 1_200].pick(&random)
        list.resize(width: width, height: 400)
      case 4:
        breadth = [100, 600, 1_000, 2_000].pick(&random)
        show(animated: .random(using: &random))
      case 5:
        ids.insert(ids.count, at: .random(in: ids.indices, using: &random))
        show(animated: .random(using: &random))
      case 6:
        let index = Int.random(in: ids.indices, using: &random)
        list.scroll(to: ids[index], in: "grid", at: .center, animated: .random(using: &random))
        let side = Double(index % 10) * column
        sideways = min(max(sideways, side + column - width), side)
      default:
        let saved = list.savedPosition
        list.scrollSideways(by: distance)
        list.restore(saved)
      }
      list.settle()
      sideways = min(max(sideways, 0), column * 10 - width)
    }

    var expectedFrames: [Int: ListRect] {
      var frames = [-1: ListRect(x: 0, y: -list.offset, width: width, height: 50)]
      for (index, id) in ids.enumerated() {
        let side = Double(index % 10) * column - sideways
        frames[id] = ListRect(
          x: isMirrored ? width - side - column : side, y: Double(index / 10 + 1) * 50 - list.offset,
          width: column, height: 50)
      }
      return frames.filter { $1.maxX > 0 && $1.x < width && $1.maxY > 0 && $1.y < 400 }
    }

    var drawnFrames: [Int: ListRect] {
      Dictionary(
        uniqueKeysWithValues: list.drawnViews.filter(\.isVisible).compactMap { view in
          (view.content as? Int).map { ($0, view.frame) }
        })
    }
  }

  @Test func whatIsDrawnFollowsFromTheTwoOffsets() throws {
    for seed in 0..<24 {
      var random = SeededRandom(seed: seed)
      let world = World(isMirrored: seed % 2 == 1)
      for step in 0..<40 {
        world.step(&random)
        try #require(world.list.sidewaysOffset == world.sideways, "seed \(seed), step \(step)")
        try #require(world.drawnFrames == world.expectedFrames, "seed \(seed), step \(step)")
      }
    }
  }
}
