import Foundation
import Listwright
import Observation

/// A character as the grid shows it.
struct CharacterTile: Equatable {
  let character: NamedCharacter
}

/// Every named Unicode character, filtered at each key. A switch reads them from a database instead of memory.
@MainActor @Observable
final class CharactersScreen: Screen {
  private let catalog: CharacterCatalog = CharacterCatalog()
  private let database: (any CharacterDatabase)?
  let query: ListQuery<NamedCharacter> = ListQuery()
  /// The rows from the database, while its switch is on.
  private var stored: StoredCharacters?
  private var isGrid: Bool = false
  @ObservationIgnored private var searchText: String = ""

  /// - Parameter makeDatabase: Gives a database of the catalog. Without one, the screen has no switch.
  init(list: some ListPresenting, makeDatabase: (CharacterCatalog) -> (any CharacterDatabase)? = { _ in nil })
  {
    database = makeDatabase(catalog)
    list.observe { [weak self] in
      if let self { content }
    }
  }

  @ListBuilder private var content: ListContent {
    if let stored {
      ListSection("stored", source: stored.source, row: row).layout(layout)
    } else {
      for group in groups {
        let title = CharacterCatalog.categories[group.key ?? 0].title
        ListSection(title, items: group.items, row: row)
          .layout(layout)
          .header(Heading(title: title, detail: group.items.count.formatted()), pinned: true)
      }
    }
    if stored?.isOpen != false {
      ListPlaceholder(
        EmptyNotice(title: "No such character", advice: "Try part of a name, or a code like U+20AC."))
    }
  }

  private var groups: [(key: Int?, items: ListArray<NamedCharacter>)] {
    query.groups(of: catalog.characters, by: \.category)
  }

  private var row: (NamedCharacter) -> ListRow {
    { [isGrid] character in isGrid ? ListRow(CharacterTile(character: character)) : ListRow(character) }
  }

  private var layout: SectionLayout {
    isGrid ? .grid(minimumWidth: 88, height: .fixed(88)) : .list(height: .estimated(56))
  }

  var controls: [ScreenControl] {
    var controls: [ScreenControl] = [
      .search("Search by name") { self.search($0) },
      .toggle("Grid") { self.isGrid = $0 },
    ]
    if let database {
      controls.append(
        .toggle("SQLite") { isOn in
          self.stored = isOn ? StoredCharacters(database: database) : nil
          self.search(self.searchText)
        })
    }
    return controls
  }

  var status: String {
    guard let stored else { return Self.text(forCount: groups.reduce(0) { $0 + $1.items.count }) }
    if let failure = stored.failure { return "The database cannot be read: \(failure)" }
    guard stored.isOpen else { return "Opening the database…" }
    return "\(Self.text(forCount: stored.source.count)), \(stored.source.loadedCount.formatted()) in memory"
  }

  private static func text(forCount count: Int) -> String {
    count == 1 ? "1 character" : "\(count.formatted()) characters"
  }

  private func search(_ text: String) {
    searchText = text
    if let stored { stored.search(text) } else { query.filterInBackground(catalog.filter(for: text)) }
  }
}
