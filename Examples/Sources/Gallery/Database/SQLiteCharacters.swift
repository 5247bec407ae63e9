import Foundation

/// The characters in a SQLite file in the user's data folder. The file is made when it is first needed.
actor SQLiteCharacters: CharacterDatabase {
  private let catalog: CharacterCatalog
  private var connection: SQLiteConnection?

  init(catalog: CharacterCatalog) {
    self.catalog = catalog
  }

  func count(matching query: CharacterQuery) throws -> Int {
    let (condition, value) = Self.filter(for: query)
    return try open().run("SELECT count(*) FROM characters WHERE \(condition)", bindingEach: [[value]]).first
      ?? 0
  }

  func characters(matching query: CharacterQuery, in range: Range<Int>) throws -> [NamedCharacter] {
    let (condition, value) = Self.filter(for: query)
    let codes = try open().run(
      "SELECT code FROM characters WHERE \(condition) ORDER BY position LIMIT ?2 OFFSET ?3",
      bindingEach: [[value, .integer(range.count), .integer(range.lowerBound)]])
    return codes.compactMap { UInt32(exactly: $0).flatMap(Unicode.Scalar.init).map(NamedCharacter.init) }
  }

  /// What the user typed is only ever the value of a parameter. Unlike LIKE, `instr` has no wildcards to escape.
  private static func filter(for query: CharacterQuery) -> (condition: String, value: SQLiteConnection.Value)
  {
    switch query {
    case .code(let code): ("code = ?1", .integer(Int(code)))
    case .phrase(let phrase): ("(?1 = '' OR instr(name, ?1) > 0)", .text(phrase))
    }
  }

  private func open() throws -> SQLiteConnection {
    // A query may have been cancelled while it waited for its turn.
    try Task.checkCancellation()
    if let connection { return connection }
    let path = try SQLiteConnection.path(named: "characters")
    let characters = Dictionary(grouping: catalog.characters) { $0.category ?? 0 }.sorted { $0.key < $1.key }
      .flatMap(\.value)
    var opened = try SQLiteConnection(path: path)
    // A file that is new, damaged or from another version of Unicode is made afresh.
    if (try? opened.run("SELECT count(*) FROM characters")) != [characters.count] {
      try FileManager.default.removeItem(atPath: path)
      opened = try SQLiteConnection(path: path)
      try Self.fill(opened, with: characters)
    }
    connection = opened
    return opened
  }

  private static func fill(_ database: SQLiteConnection, with characters: [NamedCharacter]) throws {
    try database.transaction {
      try database.run("CREATE TABLE characters (position INTEGER PRIMARY KEY, code INTEGER, name TEXT)")
      try database.run(
        "INSERT INTO characters (code, name) VALUES (?1, ?2)",
        bindingEach: characters.lazy.map { [.integer(Int($0.id)), .text($0.name)] })
    }
  }
}
