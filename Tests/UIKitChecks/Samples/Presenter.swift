import ListwrightUIKit
import UIKit

// A presenter as an app writes it, with the sample of the comment on `CollectionViewPresenter`.

@MainActor
func presentNames(in collectionView: UICollectionView) -> CollectionViewPresenter {
  let presenter = CollectionViewPresenter(collectionView)
  presenter.show {
    ListSection("names", items: ["Ada", "Grace"]) { name in
      var content = UIListContentConfiguration.cell()
      content.text = name
      return ListRow(content)
    }
  }
  return presenter
}

@MainActor
func useApplesList(in presenter: CollectionViewPresenter) {
  presenter.sectionProvider = { id, environment in
    guard id == AnyHashable("names") else { return nil }
    let configuration = UICollectionLayoutListConfiguration(appearance: .sidebar)
    return .list(using: configuration, layoutEnvironment: environment)
  }
}
