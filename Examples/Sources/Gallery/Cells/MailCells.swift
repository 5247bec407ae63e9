import ListwrightGTK

extension Page {
  static let mail: Page = Page(
    name: "mail", icon: "mail-unread-symbolic",
    style: """
      .mailbox { padding: 0 14px; }
      .mailbox > .box { color: #3584e4; }
      .letter { padding: 9px 18px; }
      .letter.hovered { background: alpha(@theme_fg_color, 0.04); }
      .letter > .dot { min-width: 8px; min-height: 8px; border-radius: 4px; }
      .letter.unread > .dot { background: #3584e4; }
      .letter .sender { font-weight: bold; }
      .letter > image { color: #e66100; }
      """
        + Theme.mirrored(".mailbox") { "padding-\($0.start): 8px;" }
        + Theme.mirrored(".mailbox.nested") { "padding-\($0.start): 28px;" }
        + Theme.mirrored(".letter") { "padding-\($0.start): 10px;" }
  ) { list in
    let mailboxes = ListWidget()
    mailboxes.accessibleName = "Mailboxes"
    mailboxes.register(MailboxCell.self)
    list.register(MailCell.self)
    return MailScreen(list: list, mailboxes: mailboxes)
  }
}

final class MailboxCell: BoxWidget, ListCell {
  private let arrow: IconWidget = IconWidget()
  private let icon: IconWidget = IconWidget().styled("box")
  private let name: LabelWidget = LabelWidget()
  private let count: LabelWidget = LabelWidget().styled("dim-label").styled("caption")

  static func make() -> MailboxCell { MailboxCell() }

  init() {
    super.init(.horizontal, spacing: 7, [arrow, icon, name.expanded(), count])
    styled("mailbox")
  }

  func configure(with summary: MailboxSummary) {
    arrow.name =
      summary.row.isExpanded ? "pan-down-symbolic" : summary.row.isBranch ? "pan-end-symbolic" : nil
    icon.listImage = summary.row.node.image
    name.text = summary.row.id
    count.text = summary.count > 0 ? summary.count.formatted() : nil
    styled("nested", summary.row.depth > 0)
  }
}

final class MailCell: BoxWidget, ListCell {
  private let sender: LabelWidget = LabelWidget().styled("sender")
  private let subject: LabelWidget = LabelWidget()
  private let summary: LabelWidget = LabelWidget(wraps: true).styled("dim-label").styled("caption")
  private let flag: IconWidget = IconWidget("starred-symbolic")

  static func make() -> MailCell { MailCell() }

  init() {
    let dot = BoxWidget(.horizontal).styled("dot").centered()
    super.init(
      .horizontal, spacing: 10, [dot, BoxWidget(.vertical, [sender, subject, summary]).expanded(), flag])
    styled("letter")
  }

  func configure(with mail: Mail) {
    (sender.text, subject.text, summary.text) = (mail.sender, mail.subject, mail.summary)
    flag.isVisible = mail.isFlagged
    styled("unread", !mail.isRead)
    accessibleName = [
      mail.subject, mail.sender, mail.isRead ? nil : "unread", mail.isFlagged ? "flagged" : nil,
    ]
    .compactMap { $0 }.joined(separator: ", ")
  }

  func update(for state: CellState) { styled("hovered", state.isHovered && !state.isEditing) }
}
