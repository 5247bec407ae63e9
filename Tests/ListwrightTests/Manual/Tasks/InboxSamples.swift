import Foundation
import ListwrightTesting
import Observation
import Testing

/// The inbox of docs/recipes.md.
@MainActor
struct InboxSamples {
  protocol MailServer: Sendable {
    func mails(after id: Int?) async throws -> [Mail]
    func archive(_ ids: Set<Int>) async throws
  }

  @MainActor @Observable final class Inbox {
    private(set) var mails: [Mail] = []
    private(set) var selectionCount = 0
    private(set) var problem: String?
    private let server: any MailServer

    init(server: some MailServer) { self.server = server }

    func show(in list: some HostedList) {
      list.selectionMode = .multiple
      list.onSelectionCountChange = { self.selectionCount = $0 }
      list.onActionFailure = { self.problem = $0.localizedDescription }
      list.observe {
        ListSection("inbox", items: self.mails)
          .loadsMore { try await self.loadPage() }
          .menu { mails in RowAction("Archive") { await self.archive(mails) } }
      }
    }

    func archive(_ chosen: [Mail]) async {
      let ids = Set(chosen.map(\.id))
      do {
        try await server.archive(ids)
        mails.removeAll { ids.contains($0.id) }
      } catch {
        problem = error.localizedDescription
      }
    }

    private func loadPage() async throws -> Bool {
      let page = try await server.mails(after: mails.last?.id)
      mails += page
      return !page.isEmpty
    }
  }

  actor MemoryServer: MailServer {
    private var ids = Array(0..<100)
    private let refusesToArchive: Bool

    init(refusesToArchive: Bool = false) { self.refusesToArchive = refusesToArchive }

    func mails(after id: Int?) -> [Mail] { ids.filter { $0 > id ?? -1 }.prefix(30).map { Mail(id: $0) } }

    func archive(_ archived: Set<Int>) throws {
      if refusesToArchive { throw CocoaError(.fileWriteNoPermission) }
      ids.removeAll(where: archived.contains)
    }
  }

  let list = HeadlessList(width: 300, height: 400)

  @Test func theMenuArchivesTheSelection() async {
    let inbox = Inbox(server: MemoryServer())
    inbox.show(in: list)
    #expect(await list.settle { inbox.mails.count == 30 })
    list.tap(0, in: "inbox")
    list.tap(2, in: "inbox", modifiers: .shift)
    list.perform("Archive", on: 1, in: "inbox")
    #expect(await list.settle { inbox.mails.first?.id == 3 })
    #expect(await list.settle { inbox.selectionCount == 0 })
  }

  @Test func theNextPageComesWhenTheToolbarHasArchivedEveryRow() async {
    let inbox = Inbox(server: MemoryServer())
    inbox.show(in: list)
    #expect(await list.settle { inbox.mails.count == 30 })
    list.isEditing = true
    list.selectAll()
    #expect(await list.settle { inbox.selectionCount == 30 })
    await inbox.archive(list.selectedItems(Mail.self))
    #expect(await list.settle { inbox.mails.first?.id == 30 })
    #expect(inbox.selectionCount == 0 && list.diagnostics.isEmpty)
  }

  @Test func aRefusalLeavesTheRows() async {
    let inbox = Inbox(server: MemoryServer(refusesToArchive: true))
    inbox.show(in: list)
    #expect(await list.settle { inbox.mails.count == 30 })
    list.perform("Archive", on: 0, in: "inbox")
    #expect(await list.settle { inbox.problem != nil })
    #expect(inbox.mails.first?.id == 0)
  }

  @Test func aWaitThatIsCancelledGivesUp() async {
    let waiting = Task { await list.settle { false } }
    waiting.cancel()
    #expect(await !waiting.value)
  }
}
