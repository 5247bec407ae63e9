import ListwrightUIKit
import UIKit

// The samples of docs/collection-view.md on keeping a data source, and of the comment on `BatchUpdater`.

struct Aisle: Identifiable, Equatable {
  let id: String
}

struct Product: Identifiable, Equatable {
  let id: String
}

@MainActor
final class ShopDataSource: NSObject, UICollectionViewDataSource {
  private let updater: BatchUpdater<Aisle, Product>

  init(_ collectionView: UICollectionView) {
    updater = BatchUpdater(collectionView, sections: .identifiable, items: .identifiable)
    super.init()
    collectionView.register(UICollectionViewListCell.self, forCellWithReuseIdentifier: "product")
    collectionView.dataSource = self
  }

  func show(_ products: [Product]) {
    updater.show([DiffSection(Aisle(id: "fruit"), items: products)])
  }

  func numberOfSections(in collectionView: UICollectionView) -> Int { updater.sections.count }

  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    updater.sections[section].items.count
  }

  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    var content = UIListContentConfiguration.cell()
    content.text = updater.sections[indexPath.section].items[indexPath.item].id
    let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "product", for: indexPath)
    cell.contentConfiguration = content
    return cell
  }
}

@MainActor
func makeGridLayout(itemCount: @escaping (_ section: Int) -> Int) -> UICollectionViewLayout {
  UICollectionViewCompositionalLayout(
    sectionProvider: { section, environment in
      .make(.grid(minimumWidth: 120, spacing: 8), itemCount: itemCount(section), in: environment)
    }, configuration: UICollectionViewCompositionalLayoutConfiguration())
}
