import HostContract
import ListwrightUIKit
import Testing
import UIKit

/// A presenter that the contract acts on, and looks at, through its collection view.
@MainActor
final class PresenterSubject: PresentingSubject {
  private let stage = Stage()
  private let view = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
  private var presenter: CollectionViewPresenter?

  init() {
    presenter = CollectionViewPresenter(view)
    presenter?.register(ScrollViewSubject.Cell.self)
    stage.show(view)
  }

  var list: (any ListPresenting)? { presenter }

  var drawn: [(cell: any BlockCell, frame: ListRect)] {
    view.showing(ScrollViewSubject.Cell.self).map { cell in
      let frame = view.place(of: cell)
      return (cell, ListRect(x: frame.minX, y: frame.minY, width: frame.width, height: frame.height))
    }
  }

  func nextFrame() async { await stage.step() }
  func scroll(by distance: Double) { view.contentOffset.y += distance }
  func releaseList() { presenter = nil }

  func menuEntries(of cell: any BlockCell) -> [() -> Void] {
    let holder = view.visibleCells.first { (cell as? UIView)?.isDescendant(of: $0) == true }
    return (holder?.accessibilityCustomActions ?? []).map { action in { _ = action.actionHandler?(action) } }
  }
}

extension UIKitTests {
  @MainActor struct PresenterContractTests {
    @Test func aPresenterKeepsThePresentingContract() async {
      for contract in PresentingCase.all { #expect(await contract.run(on: PresenterSubject.self) == []) }
    }
  }
}
