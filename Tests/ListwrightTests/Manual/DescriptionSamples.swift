import ListwrightTesting
import Testing

class View { var image: String? }
private func download(_ name: String) async -> String { name }

final class AvatarCell: View, ListCell {
  private var context: CellContext?

  static func make() -> AvatarCell { AvatarCell() }
  func connect(to context: CellContext) { self.context = context }

  func configure(with name: String) {
    image = nil
    context?.run {
      await download(name)
    } then: { [weak self] image in
      self?.image = image
      self?.context?.invalidateSize()
    }
  }
}

final class ThreadController: SectionController {
  private var isOpen = false
  private let onOpen: (Mail) -> Void

  init(onOpen: @escaping (Mail) -> Void) { self.onOpen = onOpen }

  func section(for mail: Mail, in context: SectionContext) -> some ListComponent {
    ListSection(context.id) {
      ListRow(TitleCell.self, mail.subject, id: "subject").height(.fixed(60)).onSelect {
        self.isOpen.toggle()
        context.update()
      }
      if isOpen {
        ListRow(MailCell.self, mail, id: "body").transition(.slide).onSelect { self.onOpen(mail) }
      }
    }
  }
}

/// The samples of the README, docs/descriptions.md, docs/updates.md, docs/controllers.md and docs/testing.md.
@MainActor
struct DescriptionSamples {
  let list = HeadlessList(width: 375, height: 600)
  let mailbox = Mailbox()

  @Test func theReadmesExample() {
    let mailbox = mailbox
    let (drafts, mails) = ([Mail(id: 7)], mailbox.mails)
    list.show {
      ListSection("drafts", items: drafts, cell: MailCell.self)
        .layout(.carousel(width: 200, height: .fixed(120), spacing: 8))

      ListSection("inbox", items: mails, cell: MailCell.self)
        .header(TitleCell.self, "Inbox", pinned: true)
        .onSelect { mail in mailbox.open(mail) }
        .actions { mail in RowAction("Delete") { mailbox.delete(mail) } }
    }
    list.scroll(to: 20, in: "inbox", at: .start, animated: true)
    list.tap(20, in: "inbox")
    #expect(list.frame(of: 20, in: "inbox")?.y == 44 && mailbox.opened == [20])
  }

  @Test func fourKindsOfSection() {
    let (mails, isOnline) = (Array(mailbox.mails.prefix(2)), false)
    list.register(MailCell.self)
    list.show {
      // One cell type, checked by the compiler.
      ListSection("inbox", items: mails, cell: MailCell.self)

      // Portable: the cell is the one registered for Mail.
      ListSection("archive", items: mails, id: \.subject)

      // A cell chosen for each item. The closure runs for visible items only.
      ListSection("mixed", items: mails) { mail in
        mail.isAdvert ? ListRow(AdvertCell.self, mail) : ListRow(MailCell.self, mail)
      }

      // Hand-written rows.
      ListSection("status") {
        ListRow(TitleCell.self, "2 unread", id: "count")
        if !isOnline { ListRow(TitleCell.self, "Offline").height(.fixed(30)) }
      }
    }
    #expect(list.drawnViews.count == 8 && list.cell(for: "Mail 1", in: "archive") is MailCell)
  }

  @Test func headersAndButtons() {
    list.observe { [mailbox] in
      ListSection("inbox", items: mailbox.mails, cell: MailCell.self)
        .header(TitleCell.self, "Inbox", pinned: true)
        .footer(TitleCell.self, mailbox.mails.count > 20 ? "That is all" : nil, height: .fixed(30))
        .configure { cell, mail in cell.onDelete = { mailbox.delete(mail) } }
      ListPlaceholder(TitleCell.self, "No mail")
    }
    (list.cell(for: 0, in: "inbox") as? MailCell)?.onDelete()
    #expect(list.visibleItems(Mail.self).first?.id == 1)
  }

  @Test func aCellLoadsItsImage() async {
    list.show { ListSection("s", items: ["ada"], cell: AvatarCell.self) }
    let cell = list.cell(for: "ada", in: "s") as? AvatarCell
    await wait { cell?.image != nil }
    #expect(cell?.image == "ada" && list.counts.measured == 2)
  }

  @Test func animationAndEvents() {
    var (isDone, seen, fetching) = (false, Set<Int>(), Set<Int>())
    list.animation = ListAnimation(duration: 0.25, curve: .easeInOut, transition: .unfold)
    list.show {
      ListSection("inbox", items: mailbox.mails, cell: MailCell.self)
        .onAppear { mail in seen.insert(mail.id) }
        .onWorkingRange(enter: { fetching.insert($0.id) }, exit: { fetching.remove($0.id) })
    } completion: {
      isDone = true
    }
    list.settle()
    #expect(isDone && seen == Set(0..<14) && fetching == Set(0..<28))
  }

  @Test func controllers() {
    let mailbox = mailbox
    list.show {
      for mail in mailbox.mails {
        ControlledSection(mail.id, model: mail) { ThreadController(onOpen: mailbox.open) }
      }
    }
    list.tap("subject", in: 3)
    list.tap("body", in: 3)
    #expect(mailbox.opened == [3])
  }

  @Test func deletingAMailMovesTheOthersUp() {
    let list = HeadlessList(width: 375, height: 100)
    let mailbox = Mailbox()
    list.measure(Mail.self) { mail, width in mail.id == 1 ? 70 : 50 }
    list.observe {
      ListSection("inbox", items: mailbox.mails)
        .actions { mail in RowAction("Delete") { mailbox.delete(mail) } }
    }

    list.perform("Delete", on: 0, in: "inbox")
    list.settle()

    #expect(list.visibleItems(Mail.self).map(\.id) == [1, 2])
    #expect(list.snapshot == "inbox 1 (0, 0, 375, 70)\ninbox 2 (0, 70, 375, 50)")
  }
}
