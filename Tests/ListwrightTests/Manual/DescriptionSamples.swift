import ListwrightTesting
import Testing

func downloadPreview(of mail: Mail) async -> String { "The first lines of \(mail.subject)" }

final class PreviewCell: Label, ListCell {
  private var context: CellContext?

  static func make() -> PreviewCell { PreviewCell() }
  func connect(to context: CellContext) { self.context = context }

  func configure(with mail: Mail) {
    text = nil
    context?.run {
      await downloadPreview(of: mail)
    } then: { [weak self] preview in
      self?.text = preview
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

/// The samples of the pages on descriptions, cells, controllers and testing.
@MainActor
struct DescriptionSamples {
  let list = HeadlessList(width: 375, height: 600)
  let mailbox = Mailbox()

  @Test func aCarouselStandsAboveAPinnedHeader() {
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

  @Test func aSectionNamesItsCell() {
    list.show {
      ListSection("inbox", items: mailbox.mails, cell: MailCell.self)
    }
    #expect((list.cell(for: 1, in: "inbox") as? MailCell)?.text == "Mail 1")
  }

  @Test func threeMoreKindsOfSection() {
    mailbox.mails = [Mail(id: 0, subject: "Hello"), Mail(id: 1, subject: "Buy", isAdvert: true)]
    list.register(MailCell.self)
    list.show {
      // Portable: the list uses the cell that was registered for Mail.
      ListSection("archive", items: mailbox.mails, id: \.subject)

      // A row closure chooses a cell for each item. It runs only for items in or near the viewport.
      ListSection("mixed", items: mailbox.mails) { mail in
        mail.isAdvert ? ListRow(TitleCell.self, "Advert") : ListRow(MailCell.self, mail)
      }

      // The rows are written out one by one.
      ListSection("status") {
        ListRow(TitleCell.self, "\(mailbox.mails.count) mails", id: "count")
        if mailbox.opened.isEmpty { ListRow(TitleCell.self, "Nothing opened yet").height(.fixed(30)) }
      }
    }
    #expect(list.cell(for: "Buy", in: "archive") is MailCell)
    #expect(list.visibleItems(String.self) == ["Advert", "2 mails", "Nothing opened yet"])
  }

  @Test(arguments: [true, false]) func thePlaceholderShowsOnlyWithoutMail(isEmpty: Bool) {
    if isEmpty { mailbox.mails = [] }
    list.show {
      ListSection("inbox", items: mailbox.mails, cell: MailCell.self)
        .header(TitleCell.self, "Inbox", pinned: true)
        .footer(TitleCell.self, mailbox.mails.count > 20 ? "That is all" : nil, height: .fixed(30))
      ListPlaceholder(TitleCell.self, "No mail")
    }
    #expect(list.frame(showing: "Inbox")?.y == 0)
    #expect((list.frame(showing: "No mail") != nil) == isEmpty)
  }

  @Test func aCellsButtonDeletesItsMail() {
    list.observe { [mailbox] in
      ListSection("inbox", items: mailbox.mails, cell: MailCell.self)
        .configure { cell, mail in cell.onDelete = { mailbox.delete(mail) } }
    }
    (list.cell(for: 0, in: "inbox") as? MailCell)?.onDelete()
    #expect(list.visibleItems(Mail.self).first?.id == 1)
  }

  @Test func aCellLoadsItsPreview() async {
    list.show { ListSection("inbox", items: mailbox.mails.prefix(1), cell: PreviewCell.self) }
    let cell = list.cell(for: 0, in: "inbox") as? PreviewCell
    await wait { cell?.text != nil }
    #expect(cell?.text == "The first lines of Mail 0" && list.counts.measured == 2)
  }

  @Test func anObservedChangeTakesTheAnimationsDuration() {
    list.animation = ListAnimation(duration: 0.25, curve: .easeInOut, transition: .unfold)
    list.observe { [mailbox] in
      ListSection("inbox", items: mailbox.mails, cell: MailCell.self)
    }
    mailbox.mails.removeFirst()
    #expect(list.frame(of: 1, in: "inbox")?.y == 0)
    mailbox.mails.removeFirst()
    #expect(list.frame(of: 2, in: "inbox")?.y == 44)
    list.advance(by: 0.26)
    #expect(list.frame(of: 2, in: "inbox")?.y == 0)
  }

  @Test func theWorkingRangeReachesAViewportAhead() {
    var seen: Set<Int> = []
    var fetching: Set<Int> = []
    list.show {
      ListSection("inbox", items: mailbox.mails, cell: MailCell.self)
        .onAppear { mail in seen.insert(mail.id) }
        .onWorkingRange(enter: { fetching.insert($0.id) }, exit: { fetching.remove($0.id) })
    }
    list.settle()
    #expect(seen == Set(0..<14) && fetching == Set(0..<28))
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

  @Test func aGridOfCostlyCellsKeepsUp() {
    let list = HeadlessList(width: 390, height: 800)
    list.frameRate = 120
    list.measure(Int.self) { [unowned list] _, _ in
      list.spend(0.003)
      return 120
    }
    list.show { ListSection("tiles", items: 0..<9_000).layout(.grid(columns: 4)) }
    list.settle()
    let opening = list.lateTime
    for _ in 0..<120 {
      list.scroll(by: 25)
      list.advance(by: 1 / 120)
    }
    #expect(list.lateTime == opening)
  }
}
