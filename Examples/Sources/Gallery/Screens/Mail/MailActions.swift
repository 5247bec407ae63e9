import Listwright

/// What can be done to the messages of one mailbox, from a swipe or from the menu.
@MainActor
struct MailActions {
  let store: MailStore
  let box: Mailbox

  @RowActionBuilder
  func menu(_ mails: [Mail]) -> [RowAction] {
    read(mails)
    flag(mails)
    RowAction.separator
    RowAction.submenu("Move to") {
      Mailbox.all.map { target in
        RowAction(target.id, image: target.image, isEnabled: target != box) {
          store.move(mails, from: box, to: target)
        }
      }
    }
    RowAction.separator
    archive(mails)
    delete(mails)
  }

  func read(_ mails: [Mail]) -> RowAction {
    let isRead = mails.allSatisfy(\.isRead)
    let image = ListImage.symbol(
      apple: "envelope", gtk: isRead ? "mail-unread-symbolic" : "mail-read-symbolic")
    return RowAction(isRead ? "Mark as unread" : "Mark as read", image: image, color: .accent) {
      store.change(mails, in: box) { $0.isRead = !isRead }
    }
  }

  func flag(_ mails: [Mail]) -> RowAction {
    let isFlagged = mails.allSatisfy(\.isFlagged)
    return RowAction(
      "Flag", image: .symbol(apple: "flag", gtk: "starred-symbolic"), color: .rgb(0xC64600),
      isChecked: isFlagged
    ) {
      store.change(mails, in: box) { $0.isFlagged = !isFlagged }
    }
  }

  func archive(_ mails: [Mail]) -> RowAction {
    RowAction("Archive", image: Mailbox.archive.image, color: .rgb(0x813D9C), isEnabled: box != .archive) {
      store.move(mails, from: box, to: .archive)
    }
  }

  private func delete(_ mails: [Mail]) -> RowAction {
    RowAction("Delete", image: Mailbox.bin.image, isDestructive: true, isEnabled: box != .bin) {
      store.move(mails, from: box, to: .bin)
    }
  }
}
