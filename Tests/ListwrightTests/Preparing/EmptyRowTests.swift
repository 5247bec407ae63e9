import ListwrightTesting
import Testing

/// Rows of no length, which lie on an edge of the viewport without reaching across it.
@MainActor
struct EmptyRowTests {
  private let list = HeadlessList.sample()

  private func show(heightOfMiddleRow height: Double) {
    list.show(messages(0..<50) + [Message("middle", height: height)] + messages(51..<100), animated: false)
    list.settle()
  }

  /// Has the list learn that the middle row has no length, and then give up its cell.
  private func visitEmptyRow() {
    show(heightOfMiddleRow: 0)
    list.scroll(to: "middle", in: "s", at: .center)
    list.settle()
    list.scroll(toEdge: .start)
    list.settle()
    #expect(list.cell(for: "middle", in: "s") == nil)
  }

  @Test func oneThatIsOnlyReadyBeforeTheViewportDoesNotShow() {
    show(heightOfMiddleRow: 0)
    list.scroll(to: "m51", in: "s", at: .start)
    list.settle()
    #expect(list.cell(for: "middle", in: "s") != nil)
    #expect(list.visibleIDs.first == "m51")
    #expect(!list.snapshot.contains("middle"))
  }

  @Test func aRequestShowsOneThatHasGrownOutOfView() {
    visitEmptyRow()
    show(heightOfMiddleRow: 80)
    list.scroll(to: "middle", in: "s", at: .end)
    #expect(list.frame(of: "middle", in: "s") == rect(0, 420, 375, 80))
  }

  @Test func editingBeginsInOneAfterTheViewport() {
    // Cells that cost nothing would all be made in the pass that lands, whether or not they show.
    list.measure(Message.self) { [unowned list] message, _ in
      list.spend(0.004)
      return message.height
    }
    visitEmptyRow()
    list.beginEditing("middle", in: "s")
    list.settle()
    #expect(list.editingItem == ItemKey("middle", in: "s"))
  }
}
