import ListwrightUIKit
import UIKit

// The samples of the README.

final class ContactList: ListViewController {
  var contacts: [Contact] = [] {
    didSet { list.show { ListSection("contacts", items: contacts, cell: ContactCell.self) } }
  }
}

struct Post: Identifiable {
  let id: Int
  var text: String
  var comments: [String]
}

final class PostController: SectionController {
  private var isOpen: Bool = false

  func section(for post: Post, in context: SectionContext) -> some ListComponent {
    ListSection(context.id) {
      ListRow(NameCell.self, post.text).onSelect {
        self.isOpen.toggle()
        context.update()
      }
      if isOpen { post.comments.map { ListRow(NameCell.self, $0) } }
    }
  }
}

@MainActor
func showPosts(_ posts: [Post], in list: some ListPresenting) {
  list.show {
    for post in posts { ControlledSection(post.id, model: post) { PostController() } }
  }
}

struct About: StaticTable {
  enum Row: CaseIterable { case version, credits }
  let showCredits: () -> Void

  func row(for row: Row) -> [ListRow] {
    switch row {
    case .version: TextRow("Version", value: "2.1")
    case .credits: TextRow("Credits", hasDisclosure: true).onSelect(showCredits)
    }
  }
}
