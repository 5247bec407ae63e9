import HostContract
import ListwrightTesting
import Testing

@MainActor
struct HeadlessPresentingTests {
  @Test func theEngineKeepsThePresentingContract() async {
    for contract in PresentingCase.all {
      #expect(await contract.run(on: HeadlessPresentingSubject.self) == [])
    }
  }
}

private final class HeadlessPresentingSubject: PresentingSubject {
  private var headless: HeadlessList? = HeadlessList(width: 375, height: 600)

  init() {
    headless?.register(HeadlessBlockCell.self)
    headless?.measure(Block.self) { $0.height(forWidth: $1) }
  }

  var list: (any ListPresenting)? { headless }

  var drawn: [(cell: any BlockCell, frame: ListRect)] {
    (headless?.drawnViews ?? []).filter(\.isVisible).compactMap { view in
      (view.cell as? any BlockCell).map { ($0, view.frame) }
    }
  }

  func nextFrame() async {
    await Task.yield()
    headless?.advance(by: 1.0 / 60)
  }

  func scroll(by distance: Double) { headless?.scroll(by: distance) }

  func menuEntries(of cell: any BlockCell) -> [() -> Void] {
    guard let headless, let view = headless.drawnViews.first(where: { $0.cell === cell }) else { return [] }
    return headless.engine.input.menuEntries(for: view.placement.view).map { action in { action.perform() }
    }
  }

  /// A headless list runs passes only inside its own methods, which keep it alive. So this also takes the host from
  /// the engine, as a list on a screen does when it is released during a pass.
  func releaseList() {
    headless?.engine.host = nil
    headless = nil
  }
}
