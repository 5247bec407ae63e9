import Observation

/// The messages of every mailbox.
@MainActor @Observable
final class MailStore {
  private var mails: [Mailbox.ID: [Mail]] = [Mailbox.inbox.id: Mail.samples(count: 10_000)]
  private var lastDraftID: Int = 0

  subscript(box: Mailbox) -> [Mail] {
    get { mails[box.id] ?? [] }
    set { mails[box.id] = newValue }
  }

  func change(_ chosen: [Mail], in box: Mailbox, _ change: (inout Mail) -> Void) {
    let ids = Set(chosen.map(\.id))
    var all = self[box]
    for index in all.indices where ids.contains(all[index].id) { change(&all[index]) }
    self[box] = all
  }

  /// Moves those of some messages that are still in `box`.
  func move(_ chosen: [Mail], from box: Mailbox, to destination: Mailbox) {
    guard box != destination else { return }
    let ids = Set(chosen.map(\.id))
    self[destination].insert(contentsOf: self[box].filter { ids.contains($0.id) }, at: 0)
    self[box].removeAll { ids.contains($0.id) }
  }

  /// Adds a draft for each text, in front of a message or else at the mailbox's end.
  func addDrafts(_ texts: [String], to box: Mailbox, before successor: Mail?) {
    let drafts = texts.map { text in
      lastDraftID -= 1
      let line = text.split(whereSeparator: \.isNewline).first ?? ""
      return Mail(
        id: lastDraftID, sender: "Draft", subject: String(line.prefix(200)), summary: "Dropped here.")
    }
    self[box].insert(
      contentsOf: drafts, at: self[box].firstIndex { $0.id == successor?.id } ?? self[box].count)
  }
}
