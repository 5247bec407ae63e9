import ListwrightTesting
import Observation

// What the guides' samples are written against. docs/descriptions.md introduces it.

struct Mail: Identifiable, Equatable {
  let id: Int
  var subject = ""
  var isAdvert = false
}

@MainActor @Observable final class Mailbox {
  var mails = (0..<40).map { Mail(id: $0, subject: "Mail \($0)") }
  var opened: [Int] = []

  func open(_ mail: Mail) { opened.append(mail.id) }
  func delete(_ mail: Mail) { mails.removeAll { $0.id == mail.id } }

  /// Adds a page of mails, and returns whether there are more.
  func loadNextPage() async throws -> Bool {
    mails += (mails.count..<mails.count + 40).map { Mail(id: $0) }
    return mails.count < 100
  }
}

/// Stands for the platform's label.
@MainActor class Label { var text: String? }

final class MailCell: Label, ListCell {
  var onDelete: () -> Void = {}

  static func make() -> MailCell { MailCell() }
  func configure(with mail: Mail) { text = mail.subject }
}

final class TitleCell: Label, ListCell {
  static func make() -> TitleCell { TitleCell() }
  func configure(with title: String) { text = title }
}

typealias AdvertCell = Probe<Mail>
