import SeededRandom
import Testing

@testable import ListwrightDiff

struct SlidingTests {
  @Test func aWindowThatSlidesEitherWayKeepsThePolicyForRepeats() {
    var slides = 0
    for seed in 0..<300 {
      var random = SeededRandom(seed: seed)
      func ids(_ most: Int) -> [Int] {
        (0..<Int.random(in: 1...most, using: &random)).map { _ in Int.random(in: -30...1, using: &random) }
      }
      let run = (0..<400).map { $0 % 350 }
      var (old, new) = (ids(20) + run + ids(9).dropFirst(4), run + ids(30))
      if seed.isMultiple(of: 2) { swap(&old, &new) }
      let match = IndexMatch(from: old, to: new) { $0 }
      #expect(new.indices.map(match.oldIndex) == NaiveMatch(old, new).sources, "seed \(seed)")
      var builder = RunBuilder()
      if builder.addBySliding(old.indices, new.indices, oldID: { old[$0] }, newID: { new[$0] }) {
        slides += 1
      }
    }
    #expect((100..<300).contains(slides))
  }
}
