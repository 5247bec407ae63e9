import ListwrightTesting
import Testing

@MainActor
struct EffectTests {
  let list = HeadlessList(width: 300, height: 300)

  @Test(arguments: [ListDirection.leftToRight, .rightToLeft])
  func cardsAreScaledFadedAndMovedByTheirPosition(direction: ListDirection) {
    list.layoutDirection = direction
    list.show {
      ListSection("s", items: 0..<9).layout(.carousel(width: 100, height: .fixed(100)))
        .effect { ItemEffect(scale: 1 - abs($0), opacity: 1 - abs($0) / 2, offset: point(10 * $0, 20 * $0)) }
    }
    #expect(list.frame(of: 1, in: "s") == rect(100, 0, 100, 100))
    #expect(list.frame(of: 2, in: "s") == rect(direction == .leftToRight ? 230 : 20, 35, 50, 50))
    #expect(
      list.opacity(of: 2, in: "s") == 0.75
        && list.state(of: 2, in: "s")?.targetSize == ListSize(width: 100, height: 100))
    let x = direction == .leftToRight ? 255.0 : 45
    #expect(list.item(at: point(x, 50)) == ItemKey(2, in: "s") && list.item(at: point(x, 10)) == nil)
  }

  @Test func inAListThePositionRunsAlongIt() {
    list.show {
      ListSection("s", items: 0..<9).layout(.list(height: .fixed(100))).effect {
        ItemEffect(opacity: 1 - abs($0))
      }
    }
    list.scroll(by: 50)
    #expect((0..<4).map { list.opacity(of: $0, in: "s") } == [0.25, 0.75, 0.75, 0.25])
  }

  @Test func anEffectThatIsNotANumberIsLeftOut() {
    list.onDiagnostic = { _ in }
    list.show {
      ListSection("s", items: 0..<9).layout(.list(height: .fixed(100))).effect { _ in ItemEffect(scale: .nan)
      }
    }
    #expect(list.frame(of: 0, in: "s") == rect(0, 0, 300, 100) && list.diagnostics.count == 1)
  }
}
