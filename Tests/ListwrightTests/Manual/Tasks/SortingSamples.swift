import Foundation
import ListwrightTesting
import Observation
import Testing
import Waiting

/// The samples of docs/large-data.md and docs/tables.md on sorting.
@MainActor
struct SortingSamples {
  struct Book: Identifiable, Equatable, Sendable {
    let id: Int
    var title: String
    var year: Int
  }

  @MainActor @Observable final class Library {
    let query = ListQuery<Book>()
    var books: ListArray<Book> = []

    init(list: some HostedList) {
      query.order = [.descending(\.year), .ascending(\.title)]
      query.filter = { book in book.year >= 1900 }
      list.observe { [weak self, query] in
        ListSection("books", items: query.results(of: self?.books ?? []))
      }
    }
  }

  func orderClause(for order: [KeyPathComparator<Book>]) -> String {
    let columns: [PartialKeyPath<Book>: String] = [\.title: "title", \.year: "year"]
    let keys = order.compactMap { comparator in
      columns[comparator.keyPath].map { $0 + (comparator.order == .forward ? " ASC" : " DESC") }
    }
    return "ORDER BY " + (keys + ["id"]).joined(separator: ", ")
  }

  let list = HeadlessList(width: 300, height: 200)
  let books = (0..<100).reversed().map { Book(id: $0, title: "Volume \($0)", year: 2000 - $0) }
  var firstID: Int? { (list.visibleItems(ListTableRow.self).first?.item as? Book)?.id }

  func showTable() -> TableState<Book> {
    let table = TableState<Book>(sortedBy: "Title")
    list.observe {
      ListTable("books", items: table.sorted(books), state: table) {
        ListColumn("Title", \.title)
        ListColumn("Year", \.year).width(80)
      }
    }
    return table
  }

  @Test func theLibraryFollowsItsBooks() {
    let library = Library(list: list)
    library.books = [Book(id: 1, title: "B", year: 1950), Book(id: 2, title: "Old", year: 1850)]
    #expect(list.visibleItems(Book.self).map(\.id) == [1])
    library.books += [Book(id: 3, title: "A", year: 1950), Book(id: 4, title: "Z", year: 2000)]
    list.settle()
    #expect(list.visibleItems(Book.self).map(\.id) == [4, 3, 1])
  }

  @Test func groupsAreSortedAndFilteredInTheBackground() async {
    let library = Library(list: HeadlessList(width: 300, height: 200))
    let (query, text) = (library.query, "volume")
    library.books = ListArray(
      books.map { Book(id: $0.id, title: $0.id < 3 ? $0.title : "Other", year: 1990 + $0.id % 2) })
    list.observe {
      for group in query.groups(of: library.books, by: \.year) {
        ListSection(group.key, items: group.items).header("\(group.key)")
      }
    }
    list.settle()
    query.sortInBackground([.ascending(\.title)])
    query.filterInBackground { book in book.title.localizedStandardContains(text) }
    #expect(await eventually { !query.isWorking })
    list.settle()
    #expect(list.visibleItems(Book.self).map(\.id) == [0, 2, 1])
  }

  @Test func aNewOrderKeepsTheOffsetAndTheSelection() {
    _ = showTable()
    list.selectionMode = .single
    #expect(firstID == 0)
    list.tap(1, in: "books")
    list.scroll(by: 320)
    list.clickHeader(ofColumn: "Year", in: "books")
    list.settle()
    #expect(list.offset == 320 && list.selection == [ItemKey(1, in: "books")])
    list.scroll(toEdge: .start)
    list.settle()
    #expect(firstID == 99)
  }

  @Test func theComparatorsBecomeAClause() {
    let table = showTable()
    list.clickHeader(ofColumn: "Title", in: "books")
    list.clickHeader(ofColumn: "Year", in: "books", modifiers: .shift)
    #expect(orderClause(for: table.sortOrder) == "ORDER BY title DESC, year ASC, id")
  }
}
