import Foundation
import ListwrightTesting
import Testing

/// The samples of docs/scrolling.md and docs/interaction.md.
@MainActor
struct InteractionSamples {
  let list = HeadlessList(width: 375, height: 600)
  let mailbox = Mailbox()

  @Test func paging() async {
    let loader = PageLoader { [mailbox] in try await mailbox.loadNextPage() }
    list.endLoader = loader
    list.observe { [mailbox] in
      ListSection("inbox", items: mailbox.mails, cell: MailCell.self)
      switch loader.state {
      case .idle, .loading: ListFooter(TitleCell.self, "Loading…")
      case .failed: ListFooter(ListRow(TitleCell.self, "Try again").onSelect(loader.retry))
      case .finished: ListFooter(TitleCell.self, "No more mail")
      }
    }
    for _ in 0..<3 {
      list.scroll(by: 9_000)
      await list.finishLoading()
    }
    #expect(mailbox.mails.count == 120 && list.frame(showing: "No more mail") != nil)
  }

  @Test func savedPosition() throws {
    list.show { ListSection("inbox", items: mailbox.mails) }
    list.scroll(by: 440)
    let data = try JSONEncoder().encode(list.savedPosition)
    list.scroll(by: -440)
    list.restore(try JSONDecoder().decode(ListPosition.self, from: data))
    #expect(list.frame(of: 10, in: "inbox")?.y == 0)
  }

  @Test func selectionReorderAndActions() {
    var count = 0
    list.selectionMode = .multiple
    list.selection = [ItemKey(3, in: "inbox")]
    list.onSelectionChange = { keys in count = keys.count }
    list.observe { [mailbox] in
      ListSection("inbox", items: mailbox.mails, cell: MailCell.self)
        .actions { mail in RowAction("Delete", isDestructive: true) { mailbox.delete(mail) } }
        .onMove { move in move.apply(to: &mailbox.mails) }
    }
    list.tap(5, in: "inbox", modifiers: .control)
    list.beginDrag(0, in: "inbox")
    list.drag(to: point(100, 80))
    list.drop()
    #expect(count == 2 && mailbox.mails.prefix(2).map(\.id) == [1, 0])
  }

  @Test func outline() {
    struct Folder: Identifiable, Equatable {
      var id: String
      var subfolders: [Folder] = []
    }
    typealias FolderCell = Probe<OutlineRow<Folder>>
    let folders = [Folder(id: "work", subfolders: [Folder(id: "invoices")])]
    let outline = Outline(folders, children: \.subfolders)
    list.observe {
      ListSection("folders", items: outline.rows, cell: FolderCell.self)
        .onSelect { row in outline.toggle(row.id) }
        .onKey(outline.handleKey)
    }
    list.tap("work", in: "folders")
    #expect(list.visibleItems(OutlineRow<Folder>.self).map(\.depth) == [0, 1])
  }
}
