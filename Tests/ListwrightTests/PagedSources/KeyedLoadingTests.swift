import ListwrightTesting
import Testing

/// A source that loads by the key of a neighbouring row. The row at each index has three times that as its key.
@MainActor
final class KeyedLoadingTests {
  private let list = HeadlessList.sample()
  private var byIndex: [Int] = []
  private var byKey: [(key: Int, side: ListEdge)] = []
  private var shortfall = 0

  private func start(at index: Int, count: Int = 100_000) async {
    let source = PagedSource<Int>(count: count, pageSize: 20) { [unowned self] range in
      byIndex.append(range.lowerBound)
      return range.map { $0 * 3 }
    } loadBeside: { [unowned self] key, side, count in
      byKey.append((key, side))
      return (1...count).map { key + (side == .end ? 3 : -3) * $0 }.dropLast(shortfall)
    }
    list.selectionMode = .multiple
    list.show { ListSection("s", source: source).layout(.list(height: .fixed(50))).copies { "\($0)" } }
    list.scroll(toIndex: index, in: "s", at: .start)
    await see(index)
  }

  private func see(_ first: Int, _ location: SourceLocation = #_sourceLocation) async {
    await list.run(location) { list.visibleItems(Int.self) == (first..<first + 10).map { $0 * 3 } }
  }

  @Test(arguments: [1, -1]) func onlyTheFirstPageAfterAJumpIsLoadedByIndex(direction: Int) async {
    await start(at: 50_015)
    for step in 1...20 {
      list.scroll(by: Double(direction) * 500)
      await see(50_015 + direction * step * 10)
    }
    #expect(byIndex.count == 1 && byKey.filter { $0.side == (direction > 0 ? .end : .start) }.count >= 10)
    list.scroll(toIndex: 7_000, in: "s", at: .start)
    await see(7_000)
    #expect(byIndex.count == 2)
  }

  @Test func aShortAnswerIsLoadedAgainByIndex() async {
    shortfall = 1
    await start(at: 15)
    #expect(Set(byIndex).isSuperset(of: [0, 20]) && !byKey.isEmpty && list.diagnostics.isEmpty)
  }

  @Test func anActionOnUnloadedRowsWalksThemByKey() async {
    await start(at: 0, count: 1_010)
    list.selectAll()
    list.copySelection()
    await list.run { list.clipboard != nil }
    #expect(list.clipboard == (0..<1_010).map { "\($0 * 3)" }.joined(separator: "\n"))
    #expect(byIndex.count <= 3)
  }
}
