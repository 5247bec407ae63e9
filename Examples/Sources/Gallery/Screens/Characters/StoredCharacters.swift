import Listwright
import Observation

/// Somewhere outside memory that has the catalog's characters, in the same order.
protocol CharacterDatabase: Sendable {
  func count(matching query: CharacterQuery) async throws -> Int
  func characters(matching query: CharacterQuery, in range: Range<Int>) async throws -> [NamedCharacter]
}

/// The characters of a database that match a search, read a page at a time.
@MainActor @Observable
final class StoredCharacters {
  /// The search that the source's count belongs to. The source's closure shares it.
  @MainActor
  private final class CountedQuery {
    var query: CharacterQuery = .phrase("")
  }

  let source: PagedSource<NamedCharacter>
  /// Whether any search has been answered yet.
  private(set) var isOpen: Bool = false
  private var searchFailure: (any Error)?
  private let database: any CharacterDatabase
  private let counted: CountedQuery
  @ObservationIgnored private var counting: Task<Void, Never>?

  init(database: any CharacterDatabase) {
    let counted = CountedQuery()
    self.database = database
    self.counted = counted
    source = PagedSource(count: 0) { try await database.characters(matching: counted.query, in: $0) }
  }

  var failure: (any Error)? { searchFailure ?? source.failure }

  /// Counts the matches, and then has the source load them. The last search's rows stay until then.
  func search(_ text: String) {
    counting?.cancel()
    counting = Task {
      let next = CharacterQuery(text)
      do {
        let count = try await database.count(matching: next)
        guard !Task.isCancelled else { return }
        (counted.query, isOpen, searchFailure) = (next, true, nil)
        source.invalidate(count: count)
      } catch {
        if !Task.isCancelled { searchFailure = error }
      }
    }
  }
}
