import ListwrightTesting
import Testing

/// The samples of docs/tables.md on trees.
@MainActor
struct OutlineSamples {
  struct Folder: Identifiable, Equatable {
    let id: String
    var subfolders: [Folder] = []
  }

  @MainActor func showTree(_ folders: [Folder], in list: some HostedList) {
    let outline = Outline(folders, children: \.subfolders)
    list.observe {
      ListSection("folders", items: outline.rows)
        .onSelect { row in outline.toggle(row.id) }
        .onKey(outline.handleKey)
    }
  }

  @Test func aClickExpandsAFolderAndTheLeftArrowCollapsesIt() {
    let list = HeadlessList(width: 300, height: 400)
    showTree([Folder(id: "work", subfolders: [Folder(id: "invoices")])], in: list)
    list.tap("work", in: "folders")
    list.settle()
    #expect(list.visibleItems(OutlineRow<Folder>.self).map(\.depth) == [0, 1])
    list.press(.left)
    #expect(list.visibleItems(OutlineRow<Folder>.self).map(\.isExpanded) == [false])
  }

  @MainActor func showMovable(_ outline: Outline<Folder>, in list: some HostedList) {
    list.observe {
      ListSection("folders", items: outline.rows)
        .onMove(in: outline, indent: 20) { move in move.apply(to: &outline.roots, children: \.subfolders) }
    }
  }

  @Test func aFolderIsDraggedIntoAnother() {
    let list = HeadlessList(width: 300, height: 400)
    let outline = Outline([Folder(id: "work"), Folder(id: "invoices")], children: \.subfolders) { _ in true }
    showMovable(outline, in: list)
    list.drag(from: point(100, 66), to: point(122, 66))
    #expect(outline.roots == [Folder(id: "work", subfolders: [Folder(id: "invoices")])])
  }
}
