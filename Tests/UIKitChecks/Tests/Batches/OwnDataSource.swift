import ListwrightUIKit
import UIKit

typealias Shelf = DiffSection<Note, Note>

/// An app that keeps its own collection or table view, and its own data source.
@MainActor
final class OwnDataSource: NSObject, UICollectionViewDataSource, UITableViewDataSource {
  enum Kind: CaseIterable { case collection, table }

  final class TableCell: UITableViewCell {
    var note: Note?
  }

  let view: UIScrollView
  let updater: BatchUpdater<Note, Note>
  var onCell: (() -> Void)?

  init(_ kind: Kind) {
    if kind == .table {
      let table = UITableView(frame: .zero, style: .plain)
      view = table
      updater = BatchUpdater(table, sections: .identifiable, items: .identifiable)
    } else {
      let layout = UICollectionViewCompositionalLayout(
        sectionProvider: { _, environment in .make(.list(height: .fixed(10)), itemCount: 1, in: environment)
        },
        configuration: UICollectionViewCompositionalLayoutConfiguration())
      let collectionView = UICollectionView(frame: .zero, collectionViewLayout: layout)
      collectionView.register(LegacyCell.self, forCellWithReuseIdentifier: "cell")
      view = collectionView
      updater = BatchUpdater(collectionView, sections: .identifiable, items: .identifiable)
    }
    super.init()
    (view as? UITableView)?.rowHeight = 10
    (view as? UITableView)?.dataSource = self
    (view as? UICollectionView)?.dataSource = self
  }

  func cell(_ section: Int, _ item: Int) -> UIView? {
    let path = IndexPath(item: item, section: section)
    return (view as? UITableView)?.cellForRow(at: path) ?? (view as? UICollectionView)?.cellForItem(at: path)
  }

  /// What the cells show, as opposed to what the data source has.
  var shown: [[Note?]] {
    updater.sections.enumerated().map { section, shelf in
      shelf.items.indices.map {
        (cell(section, $0) as? TableCell)?.note ?? (cell(section, $0) as? LegacyCell)?.note
      }
    }
  }

  func numberOfSections(in collectionView: UICollectionView) -> Int { updater.sections.count }

  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    updater.sections[section].items.count
  }

  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "cell", for: indexPath)
    (cell as? LegacyCell)?.note = updater.sections[indexPath.section].items[indexPath.item]
    onCell?()
    return cell
  }

  func collectionView(_ collectionView: UICollectionView, moveItemAt source: IndexPath, to target: IndexPath)
  {
    var sections = updater.sections
    sections[target.section].items.insert(
      sections[source.section].items.remove(at: source.item), at: target.item)
    updater.acceptChange(to: sections)
  }

  func numberOfSections(in tableView: UITableView) -> Int { updater.sections.count }

  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    updater.sections[section].items.count
  }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell =
      tableView.dequeueReusableCell(withIdentifier: "cell")
      ?? TableCell(style: .default, reuseIdentifier: "cell")
    (cell as? TableCell)?.note = updater.sections[indexPath.section].items[indexPath.row]
    onCell?()
    return cell
  }
}
