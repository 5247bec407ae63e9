import HostContract
import ListwrightTesting
import Testing

@MainActor
struct HeadlessContractTests {
  @Test func theHeadlessListKeepsTheHostContract() {
    for contract in ContractCase.all { #expect(contract.run(on: HeadlessSubject.self) == []) }
  }
}

final class HeadlessBlockCell: BlockCell {
  let record = BlockRecord()

  static func make() -> HeadlessBlockCell { HeadlessBlockCell() }

  func recordDidChange() {}
}

private final class HeadlessSubject: ContractSubject {
  private let headless: HeadlessList

  init(width: Double, height: Double) {
    headless = HeadlessList(width: width, height: height)
    headless.register(HeadlessBlockCell.self)
    headless.measure(Block.self) { $0.height(forWidth: $1) }
  }

  var list: any HostedList { headless }
  var offset: Double { headless.offset }
  var contentLength: Double { headless.contentLength }

  var drawn: [(cell: any BlockCell, frame: ListRect)] {
    headless.drawnViews.filter(\.isVisible).compactMap { view in
      (view.cell as? any BlockCell).map { ($0, view.frame) }
    }
  }

  func settle() { headless.settle() }
  func scroll(by distance: Double) { headless.scroll(by: distance) }
  func resize(width: Double, height: Double) { headless.resize(width: width, height: height) }
  func setOnScreen(_ isOnScreen: Bool) { headless.isOnScreen = isOnScreen }
  func tap(at point: ListPoint) { headless.tap(at: point) }
}
