import ListwrightTesting
import Observation
import Testing

/// The samples of docs/tasks/bulk-actions.md.
@MainActor
struct BulkActionSamples {
  struct Mail: Identifiable, Equatable {
    let id: Int
    var subject: String
  }

  @MainActor @Observable final class Inbox {
    private(set) var mails: [Mail]
    private(set) var archived: [Mail] = []
    private(set) var selectionCount = 0
    private let list: any HostedList

    init(mails: [Mail], list: some HostedList) {
      self.mails = mails
      self.list = list
      list.selectionMode = .multiple
      list.onSelectionCountChange = { [weak self] count in self?.selectionCount = count }
      list.onKeystroke = { [weak self] stroke in
        guard stroke == Keystroke(.delete) else { return false }
        self?.archiveSelection()
        return true
      }
      list.observe { [weak self] in
        ListSection("inbox", items: self?.mails ?? [])
          .menu { mails in RowAction("Archive") { self?.archive(mails) } }
      }
    }

    // The toolbar's buttons call these three.
    func toggleEditing() { list.isEditing.toggle() }
    func selectAll() { list.selectAll() }

    func archiveSelection() {
      archive(list.selectedItems(Mail.self))
      list.isEditing = false
    }

    private func archive(_ chosen: [Mail]) {
      let ids = Set(chosen.map(\.id))
      mails.removeAll { ids.contains($0.id) }
      archived += chosen
    }
  }

  let list = HeadlessList(width: 300, height: 400)
  let mails = (0..<6).map { Mail(id: $0, subject: "Mail \($0)") }

  @Test func theToolbarArchivesTheMarkedRows() {
    let inbox = Inbox(mails: mails, list: list)
    inbox.toggleEditing()
    inbox.selectAll()
    list.settle()
    list.tap(2, in: "inbox")
    #expect(inbox.selectionCount == 5)
    inbox.archiveSelection()
    list.settle()
    #expect(inbox.mails.map(\.id) == [2] && inbox.selectionCount == 0 && !list.isEditing)
  }

  @Test func theMenuAndTheDeleteKeyArchive() {
    let inbox = Inbox(mails: mails, list: list)
    list.tap(0, in: "inbox")
    list.tap(1, in: "inbox", modifiers: .shift)
    list.perform("Archive", on: 4, in: "inbox")
    list.press(Keystroke(.delete))
    #expect(inbox.archived.map(\.id) == [4, 0, 1] && list.selectionCount == 0)
  }
}
