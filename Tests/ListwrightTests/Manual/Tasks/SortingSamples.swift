import Foundation
import ListwrightTesting
import Observation
import Testing

/// The samples of docs/tasks/sorting.md.
@MainActor
struct SortingSamples {
  struct Book: Identifiable, Equatable {
    let id: Int
    var title: String
    var year: Int
  }

  @MainActor @Observable final class Library {
    let table = TableState<Book>(sortedBy: "Title")
    private(set) var books: [Book]

    init(books: [Book], list: some HostedList) {
      self.books = books
      table.onSortChange = { [weak self] order in self?.books.sort(using: order) }
      list.observe { [weak self, table] in
        ListTable("books", items: self?.books ?? [], state: table) {
          ListColumn("Title", \.title)
          ListColumn("Year", \.year).width(80)
        }
      }
    }

    func add(_ book: Book) { books = (books + [book]).sorted(using: table.sortOrder) }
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

  @Test func aNewOrderKeepsTheOffsetAndTheSelection() {
    let library = Library(books: books, list: list)
    list.selectionMode = .single
    #expect(firstID == 0)
    list.tap(1, in: "books")
    list.scroll(by: 320)
    list.clickHeader(ofColumn: "Year", in: "books")
    list.settle()
    #expect(library.books.first?.id == 99 && list.offset == 320)
    #expect(list.selection == [ItemKey(1, in: "books")])
    library.add(Book(id: 100, title: "Prequel", year: 1800))
    list.scroll(toEdge: .start)
    list.settle()
    #expect(firstID == 100)
  }

  @Test func theComparatorsBecomeAClause() {
    let library = Library(books: books, list: list)
    list.clickHeader(ofColumn: "Title", in: "books")
    list.clickHeader(ofColumn: "Year", in: "books", modifiers: .shift)
    #expect(orderClause(for: library.table.sortOrder) == "ORDER BY title DESC, year ASC, id")
  }
}
