import Foundation
import ListwrightTesting
import Testing

/// The database search of docs/recipes.md.
@MainActor
struct DatabaseSamples {
  struct Contact: Identifiable, Equatable {
    let id: Int
    var name: String
  }

  protocol ContactDatabase: Sendable {
    func count(matching query: String) async throws -> Int
    func contacts(matching query: String, in range: Range<Int>) async throws -> [Contact]
  }

  @MainActor final class ContactsScreen {
    private let list: any HostedList
    private let database: any ContactDatabase
    private var typedQuery = ""
    private var shownQuery = ""
    private var source: PagedSource<Contact>?

    init(list: some HostedList, database: some ContactDatabase) {
      self.list = list
      self.database = database
      let source = PagedSource<Contact>(count: 0) { [weak self] range in
        try await database.contacts(matching: self?.shownQuery ?? "", in: range)
      }
      self.source = source
      list.observe { ListSection("contacts", source: source) }
    }

    /// Call this with an empty query when the screen opens, and again whenever the search text changes.
    func search(_ query: String) async throws {
      typedQuery = query
      let count = try await database.count(matching: query)
      // The user may have typed more while the database was counting.
      guard query == typedQuery else { return }
      if query != shownQuery { list.scroll(toEdge: .start) }
      shownQuery = query
      source?.invalidate(count: count)
    }

    /// Call this after rows have been added, changed or deleted.
    func reload() async throws { try await search(typedQuery) }
  }

  actor MemoryDatabase: ContactDatabase {
    private var rows = (0..<5_000).map { Contact(id: $0, name: "Contact \($0)") }
    private(set) var rowsRead = 0

    func removeFirst(_ count: Int) { rows.removeFirst(count) }
    func count(matching query: String) -> Int { rows.count { $0.name.hasSuffix(query) } }

    func contacts(matching query: String, in range: Range<Int>) -> [Contact] {
      rowsRead += range.count
      return Array(rows.filter { $0.name.hasSuffix(query) }.dropFirst(range.lowerBound).prefix(range.count))
    }
  }

  @Test func itReadsOnlyWhatIsNearAndKeepsItsPlaceUntilTheQueryChanges() async throws {
    let (list, database) = (HeadlessList(width: 300, height: 400), MemoryDatabase())
    let screen = ContactsScreen(list: list, database: database)
    try await screen.search("")
    await list.run { list.visibleItems(Contact.self).first?.id == 0 }
    list.scroll(toIndex: 4_000, in: "contacts", at: .start)
    await list.run { list.visibleItems(Contact.self).first?.id == 4_000 }
    #expect(await database.rowsRead < 1_000)

    await database.removeFirst(10)
    try await screen.reload()
    await list.run { list.contentLength == 4_990 * 44 }
    list.settle()
    #expect(list.frame(of: 4_000, in: "contacts")?.y == 0)

    try await screen.search("7")
    await list.run { list.contentLength == 499 * 44 }
    list.settle()
    #expect(list.visibleItems(Contact.self).prefix(2).map(\.id) == [17, 27])
    #expect(list.diagnostics.isEmpty)
  }
}
