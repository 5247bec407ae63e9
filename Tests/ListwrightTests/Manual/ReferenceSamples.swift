import Foundation
import ListwrightDiff
import ListwrightTesting
import Testing

/// The samples in the doc comments of the main types.
@MainActor
struct ReferenceSamples {
  struct Named: Identifiable, Equatable {
    let id: String
    var subfolders: [Named] = []
  }

  struct MailSections: ListComponent {
    let mails: [Mail]

    var listContent: ListContent {
      ListSection("letters", items: mails.filter { !$0.isAdvert })
      ListSection("adverts", items: mails.filter { $0.isAdvert })
    }
  }

  final class FoldingController: SectionController {
    private var isOpen = false

    func section(for mails: [Mail], in context: SectionContext) -> some ListComponent {
      ListSection(context.id, items: isOpen ? mails : Array(mails.prefix(1))).onSelect { _ in
        self.isOpen.toggle()
        context.update()
      }
    }
  }

  // `Label` stands for UIKit's `UILabel`, or for `LabelWidget` on GTK.
  final class SubjectCell: Label, ListCell {
    static func make() -> SubjectCell { SubjectCell() }
    func configure(with mail: Mail) { text = mail.subject }
  }

  final class HeadingCell: Label, CapabilityCell {
    static let bindings: [CellBinding<HeadingCell>] = [.bind(\Titled.title, to: \.text)]
    static func make() -> HeadingCell { HeadingCell() }
  }

  let list = HeadlessList(width: 300, height: 400)
  let mailbox = Mailbox()
  var mails: [Mail] { mailbox.mails }

  @Test func aListShowsScrollsAndRestores() throws {
    list.register(MailCell.self)
    list.observe { ListSection("inbox", items: mailbox.mails) }
    #expect(list.cell(for: 0, in: "inbox") is MailCell)
    list.selectionMode = .single
    list.show { ListSection("inbox", items: mails) }
    list.scroll(to: mails[30].id, in: "inbox", at: .start)
    let data = try JSONEncoder().encode(list.savedPosition)
    list.restore(try JSONDecoder().decode(ListPosition.self, from: data))
    #expect(list.frame(of: 30, in: "inbox")?.y == 0)
  }

  @Test func sectionsAndRowsOpenTheirMail() {
    list.show {
      ListHeader(TitleCell.self, "All mail", pinned: true)
      ListSection("status") {
        ListRow(TitleCell.self, "2 unread", id: "count").height(.fixed(30))
        ListRow(MailCell.self, mails[0]).onSelect { mailbox.open(mails[0]) }
      }
      ListSection("inbox", items: mails, cell: MailCell.self)
        .header(TitleCell.self, "Inbox", pinned: true)
        .onSelect { mail in mailbox.open(mail) }
      ListFooter(TitleCell.self, "No more mail")
      ListPlaceholder(TitleCell.self, "No mail")
    }
    list.tap(0, in: "status")
    list.tap(2, in: "inbox")
    #expect(mailbox.opened == [0, 2] && list.frame(of: "count", in: "status")?.height == 30)
  }

  @Test func componentsAndControllersMakeSections() {
    list.animation = ListAnimation(duration: 0.25, curve: .easeInOut, transition: .unfold)
    list.show {
      ControlledSection("thread", model: mails) { FoldingController() }
      MailSections(mails: [Mail(id: 100, isAdvert: true)])
    }
    #expect(list.frame(of: 100, in: "adverts")?.y == 44)
    list.tap(0, in: "thread")
    list.settle()
    #expect(list.frame(of: 1, in: "thread")?.y == 44)
  }

  @Test func cellsShowTheirContent() {
    let (subject, heading) = (SubjectCell.make(), HeadingCell.make())
    subject.configure(with: mails[1])
    heading.configure(with: TextRow("Inbox"))
    #expect(subject.text == "Mail 1" && heading.text == "Inbox")
  }

  @Test func aListMovesRowsAndLoadsPages() async {
    list.endLoader = PageLoader { try await mailbox.loadNextPage() }
    list.observe { [mailbox] in
      ListSection("inbox", items: mailbox.mails).onMove { move in move.apply(to: &mailbox.mails) }
    }
    list.perform("Move down", on: 0, in: "inbox")
    list.scroll(toEdge: .end)
    await list.run { mails.count == 80 }
    #expect(mails.prefix(2).map(\.id) == [1, 0])
  }

  @Test func anOutlineExpands() {
    let folders = [Named(id: "work", subfolders: [Named(id: "invoices")])]
    let outline = Outline(folders, children: \.subfolders)
    list.observe {
      ListSection("folders", items: outline.rows).onSelect { row in outline.toggle(row.id) }
    }
    list.tap("work", in: "folders")
    #expect(outline.rows.map(\.id) == ["work", "invoices"])
  }

  @Test func layoutsPlaceTheirItems() {
    let mosaic = SectionLayout.compositional {
      LayoutGroup.horizontal(height: 120) {
        LayoutItem(width: .fractionalWidth(0.6))
        LayoutGroup.vertical(width: .fractionalWidth(0.4), fill: .equally(2)) { LayoutItem() }
      }
    }
    list.show {
      ListSection("mosaic", items: 0..<3).layout(mosaic)
      ListSection("recent", items: mails.prefix(3)).layout(.list(height: .fixed(60)))
      ListSection("older", items: mails.dropFirst(3)).layout(.grid(columns: 3, height: .aspectRatio(1)))
    }
    #expect(list.frame(of: 2, in: "mosaic") == rect(180, 60, 120, 60))
    #expect(list.frame(of: 4, in: "older") == rect(100, 300, 100, 100))
  }

  @Test func itemsAreCompared() {
    let changes = ItemChanges(from: ["fig", "kiwi"], to: ["kiwi", "lime"], id: \.self)
    // changes.removals is [0], and changes.insertions is [1].
    #expect(changes.removals == [0] && changes.insertions == [1])
  }

  @Test func sectionsAreCompared() {
    let (fresh, reduced) = (Named(id: "fresh"), Named(id: "reduced"))
    let (fig, kiwi) = (Named(id: "fig"), Named(id: "kiwi"))
    let old = [DiffSection(fresh, items: [fig, kiwi])]
    let new = [DiffSection(fresh, items: [fig]), DiffSection(reduced, items: [kiwi])]
    let changes = SectionChanges(from: old, to: new)  // One section is inserted, and the kiwi moves to it.
    #expect(changes.edits.sectionInsertions == [1] && changes.edits.itemMoves.count == 1)
  }

  @Test func columnSettingsAreStored() throws {
    let state = TableState<Mail>(sortedBy: "Subject")
    let data = try JSONEncoder().encode(state.settings)
    state.settings = try JSONDecoder().decode(ColumnSettings.self, from: data)
    #expect(state.settings == TableState<Mail>(sortedBy: "Subject").settings)
  }

  @Test func aHeadlessListIsTapped() {
    let list = HeadlessList(width: 320, height: 480)
    list.selectionMode = .single
    list.show { ListSection("trees", items: ["Alder", "Birch"]) }
    list.tap("Birch", in: "trees")
    #expect(list.selectedItems(String.self) == ["Birch"])
  }
}
