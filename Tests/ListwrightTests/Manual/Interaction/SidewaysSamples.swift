import ListwrightTesting
import Testing

/// Scrolling sideways, as an app writes it.
@MainActor
struct SidewaysSamples {
  @MainActor func showWeek(hours: Range<Int>, in list: some HostedList) {
    list.show {
      ListSection("title", items: ["This week"])
      ListSection("hours", items: hours).layout(.grid(columns: 7)).scrollsSideways(breadth: 1400)
    }
  }

  final class FrameCell<Inner: ListCell>: ListCell {
    private(set) var inner: EmbeddedCell?

    static func make() -> FrameCell { FrameCell() }

    func connect(to context: CellContext) {
      inner = EmbeddedCell(Inner.self, in: context)
      // On a screen, this class is a view, and adds the view `inner.cell` to itself here.
    }

    func configure(with content: Inner.Content) { inner?.show(content) }
    func update(for state: CellState) { inner?.update(for: state, size: state.targetSize) }
    func prepareForReuse() { inner?.prepareForReuse() }
  }

  let list = HeadlessList(width: 300, height: 400)

  @Test func onlyTheBroadSectionMoves() {
    showWeek(hours: 0..<168, in: list)
    list.scrollSideways(by: 200)
    #expect(list.sidewaysOffset == 200)
    #expect(list.frame(of: 1, in: "hours")?.x == 0 && list.frame(of: "This week", in: "title")?.x == 0)
    list.scroll(to: 6, in: "hours")
    #expect(list.sidewaysOffset == 1100)
  }

  @Test func anEmbeddedCellGetsTheContentAndTheState() throws {
    list.selectionMode = .single
    list.show { ListSection("names", items: ["Ada"], cell: FrameCell<Probe<String>>.self) }
    list.tap("Ada", in: "names")
    let outer = try #require(list.cell(for: "Ada", in: "names") as? FrameCell<Probe<String>>)
    let inner = try #require(outer.inner?.cell as? Probe<String>)
    #expect(inner.content == "Ada" && inner.state?.isSelected == true)
    list.show(animated: false) {}
    list.settle()
    #expect(inner.reuseCount == 1)
  }
}
