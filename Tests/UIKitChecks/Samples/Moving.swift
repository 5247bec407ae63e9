import ListwrightUIKit
import UIKit

// The samples of docs/collection-view.md.

struct Contact: Identifiable, Equatable {
  let id: Int
  var name: String
}

final class ContactCell: UICollectionViewListCell {
  func show(_ contact: Contact) {
    var content = UIListContentConfiguration.cell()
    content.text = contact.name
    contentConfiguration = content
  }
}

extension ContactCell: ListCell {
  func configure(with contact: Contact) {
    show(contact)
  }
}

struct ContactSections: ListComponent {
  let contacts: [Contact]
  let onOpen: (Contact) -> Void

  var listContent: ListContent {
    ListSection("contacts", items: contacts, cell: ContactCell.self)
      .layout(.list(height: .fixed(52)))
      .onSelect(onOpen)
  }
}

final class PresentedContactsController: UIViewController {
  var contacts: [Contact] = [] { didSet { showContacts() } }
  private let presenter: CollectionViewPresenter = CollectionViewPresenter(
    UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout()))

  override func loadView() {
    view = presenter.collectionView
  }

  private func showContacts() {
    presenter.show {
      ContactSections(contacts: contacts) { [weak self] contact in self?.title = contact.name }
    }
  }
}

final class ContactsController: ListViewController {
  var contacts: [Contact] = [] { didSet { showContacts() } }

  private func showContacts() {
    list.show {
      ContactSections(contacts: contacts) { [weak self] contact in self?.title = contact.name }
    }
  }
}
