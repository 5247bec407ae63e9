import Foundation
import ListwrightTables
import Observation

/// The machine's installed packages in a table. It opens with its columns and its position as they were left.
@MainActor @Observable
final class PackagesScreen: Screen {
  private struct Bookmark: Codable {
    let columns: ColumnSettings
    let position: ListPosition
  }

  private(set) var detail: ScreenDetail? = ScreenDetail(title: "No package is selected", text: "")
  private let list: any HostedList
  private let table: TableState<InstalledPackage> = TableState(sortedBy: "Name")
  private let all: [InstalledPackage] = InstalledPackage.readAll()
  private let bookmark: SavedFile<Bookmark> = SavedFile("packages")

  init(list: some HostedList) {
    self.list = list
    list.selectionMode = .multiple
    list.onSelectionChange = { [weak self, unowned list] _ in
      let selected = list.selectedItems(InstalledPackage.self)
      self?.detail = ScreenDetail(
        title: selected.prefix(8).map(\.name).joined(separator: ", "), text: selected.first?.details ?? "")
    }
    list.observe { [all, table, unowned list] in
      ListTable("packages", items: table.sorted(all), state: table) {
        ListColumn("Name", \.name).id("Name").width(200).frozen()
        ListColumn("Version", \.version).id("Version").fitted(max: 200)
        ListColumn("Size", \.size) { Int64($0).formatted(.byteCount(style: .file)) }
          .id("Size").width(90).aligned(.trailing)
        ListColumn("Priority", cell: PriorityCell.self, \.priority).id("Priority").width(110)
        ListColumn("Section", \.section).id("Section").fitted()
        ListColumn("Summary", \.summary).id("Summary").width(min: 380)
        ListColumn("Maintainer", \.maintainer).id("Maintainer").width(240)
      }
      .typeToSelect(\.name)
      .menu { packages in
        RowAction("Copy") { list.copy(packages, in: "packages") }
        RowAction("Sort by Section") { table.sort(by: "Section") }
      }
      ListPlaceholder(EmptyNotice(title: "No such package", advice: "Try a word like font, or lib."))
    }
    if let saved = bookmark.read() {
      table.settings = saved.columns
      list.restore(saved.position)
    }
  }

  var controls: [ScreenControl] {
    [.search("Search") { [table] text in table.query.filterInBackground { $0.matches(text) } }]
  }

  var status: String {
    bookmark.problem ?? "\(table.sorted(all).count.formatted()) of \(all.count.formatted()) packages"
  }

  func close() { bookmark.write(Bookmark(columns: table.settings, position: list.savedPosition)) }
}
