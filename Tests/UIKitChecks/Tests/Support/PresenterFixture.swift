import ListwrightUIKit
import Testing

#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

/// A presenter with its collection view on screen.
@MainActor
final class PresenterFixture {
  let stage = Stage()
  let view = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
  let presenter: CollectionViewPresenter
  private(set) var diagnostics: [ListDiagnostic] = []

  init(axis: ListAxis = .vertical) {
    presenter = CollectionViewPresenter(view, axis: axis)
    presenter.onDiagnostic = { [weak self] in self?.diagnostics.append($0) }
    stage.show(view)
  }

  func show(animated: Bool = false, @ListBuilder _ content: () -> ListContent) async {
    let content = content()
    await stage.finish { presenter.show(animated: animated, { content }, completion: $0) }
    await stage.step()
  }

  func tap(_ section: Int, _ item: Int) { view.tapAsUser(IndexPath(item: item, section: section)) }
}

extension UICollectionView {
  func allowsHighlight(at path: IndexPath) -> Bool? {
    #if os(Linux)
    collectionDelegate?.collectionView(self, shouldHighlightItemAt: path)
    #else
    delegate?.collectionView?(self, shouldHighlightItemAt: path)
    #endif
  }

  /// Tells the delegate what a tap would.
  func tapAsUser(_ path: IndexPath) {
    #if os(Linux)
    tapItem(at: path)
    #else
    selectItem(at: path, animated: false, scrollPosition: [])
    delegate?.collectionView?(self, didSelectItemAt: path)
    #endif
  }
}
