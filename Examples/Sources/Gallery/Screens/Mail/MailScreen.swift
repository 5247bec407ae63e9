import Foundation
import Listwright
import Observation

/// Mailboxes in one list, and the chosen one's messages in another.
@MainActor @Observable
final class MailScreen: Screen {
  private let list: any HostedList
  private let mailboxes: any HostedList
  private let store: MailStore = MailStore()
  private let outline: Outline<Mailbox> = Outline(Mailbox.roots, children: \.children)
  private var box: Mailbox = .inbox
  private var selectionCount: Int = 0
  private var opened: Mail?

  init(list: some HostedList, mailboxes: some HostedList) {
    self.list = list
    self.mailboxes = mailboxes
    list.selectionMode = .multiple
    list.onSelectionCountChange = { [weak self] in self?.selectionCount = $0 }
    list.observe { [weak self] in
      if let self { messageSection(of: box) }
      ListPlaceholder(EmptyNotice(title: "No mail", advice: "Drag messages to this mailbox."))
    }
    mailboxes.selectionMode = .single
    mailboxes.observe { [weak self] in if let self { mailboxSection } }
    mailboxes.selection = [ItemKey(box.id, in: "mailboxes")]
    mailboxes.onSelectionChange = { [weak self] in self?.openMailbox($0.first) }
  }

  var sideList: (any HostedList)? { mailboxes }
  var controls: [ScreenControl] { [.toggle("Edit") { self.list.isEditing = $0 }] }

  var status: String {
    let parts = [
      "\(store[box].count.formatted()) in \(box.id)",
      selectionCount > 0 ? "\(selectionCount.formatted()) selected" : nil,
      opened.map { "opened \($0.subject)" },
    ]
    return parts.compactMap(\.self).joined(separator: ", ")
  }

  private var mailboxSection: some ListComponent {
    ListSection(
      "mailboxes", items: outline.rows.map { MailboxSummary(row: $0, count: store[$0.node].count) },
      id: \.row.id
    )
    .layout(.list(height: .fixed(38)))
    .onActivate { [outline] in if $0.row.isBranch { outline.toggle($0.row.id) } }
    .onKey { [outline] in outline.handleKey($0.row, $1) }
    .onDragRest { [outline] in outline.expand($0.row) }
    .onDrop(
      of: Mail.self, allowing: { [box] _, target in target.row.node != box },
      perform: { [store, box] mails, target in store.move(mails, from: box, to: target.row.node) })
  }

  private func messageSection(of box: Mailbox) -> some ListComponent {
    let actions = MailActions(store: store, box: box)
    return ListSection(box.id, items: store[box])
      .separator { _ in .inset(leading: 28) }
      .rowBackground { $0.isFlagged ? .destructive : nil }
      .onDelete(allowing: { _ in box != .bin }, perform: { [store] in store.move($0, from: box, to: .bin) })
      .leadingActions { actions.read([$0]) }
      .actions {
        actions.archive([$0])
        actions.flag([$0])
      }
      .menu(actions.menu)
      .typeToSelect(\.sender)
      .onActivate { [weak self, store] mail in
        self?.opened = mail
        store.change([mail], in: box) { $0.isRead = true }
      }
      .onMove(carriesSelection: true) { [store] in $0.apply(to: &store[box]) }
      .dragsOut(text: \.subject)
      .onInsert(of: URL.self) { [store] in store.addDrafts($0.map(\.lastPathComponent), to: box, before: $1) }
      .onInsert(of: String.self) { [store] in store.addDrafts($0, to: box, before: $1) }
  }

  /// A mailbox is always open, so one that is deselected is selected again.
  private func openMailbox(_ key: ItemKey?) {
    guard let chosen = Mailbox.all.first(where: { AnyHashable($0.id) == key?.id }) else {
      mailboxes.selection = [ItemKey(box.id, in: "mailboxes")]
      return
    }
    (box, opened) = (chosen, nil)
  }
}
