import Listwright

/// A mailbox, which may hold others.
struct Mailbox: Identifiable, Equatable, Sendable {
  /// Its name.
  let id: String
  var image: ListImage = .symbol(apple: "folder", gtk: "folder-symbolic")
  var children: [Mailbox] = []

  static let inbox: Mailbox = Mailbox(id: "Inbox", image: .symbol(apple: "tray", gtk: "mail-unread-symbolic"))
  static let archive: Mailbox = Mailbox(
    id: "Archive", image: .symbol(apple: "archivebox", gtk: "package-x-generic-symbolic"))
  static let bin: Mailbox = Mailbox(id: "Bin", image: .symbol(apple: "trash", gtk: "user-trash-symbolic"))
  static let roots: [Mailbox] = [
    inbox, archive, Mailbox(id: "Projects", children: [Mailbox(id: "Harbour"), Mailbox(id: "Orchard")]), bin,
  ]
  static let all: [Mailbox] = roots.flatMap { [$0] + $0.children }
}

/// What a mailbox's row shows.
struct MailboxSummary: Equatable {
  let row: OutlineRow<Mailbox>
  let count: Int
}
