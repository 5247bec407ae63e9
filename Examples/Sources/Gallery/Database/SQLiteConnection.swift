import CSQLite
import Foundation

/// An open SQLite file. Every call blocks, so a slow statement belongs off the main actor.
final class SQLiteConnection {
  enum Value {
    case integer(Int)
    case text(String)
  }

  /// The row that a statement has stepped to.
  struct Row {
    fileprivate let statement: OpaquePointer?

    func integer(_ column: Int32) -> Int { Int(sqlite3_column_int64(statement, column)) }
    func text(_ column: Int32) -> String {
      sqlite3_column_text(statement, column).map { String(cString: $0) } ?? ""
    }
  }

  private var handle: OpaquePointer?

  /// Opens the file at `path`, and makes it if there is none.
  init(path: String) throws {
    try check(sqlite3_open(path, &handle))
  }

  deinit {
    sqlite3_close(handle)
  }

  /// The path of a file in the gallery's folder among the user's data. The folder is made if there is none.
  static func path(named name: String) throws -> String {
    let files = FileManager.default
    let home = files.urls(for: .applicationSupportDirectory, in: .userDomainMask).first
    let folder = (home ?? files.temporaryDirectory).appendingPathComponent("listwright-gallery")
    try files.createDirectory(at: folder, withIntermediateDirectories: true)
    return folder.appendingPathComponent("\(name).sqlite").path
  }

  /// Runs a statement once for each list of values, and returns the first column of every row as an integer.
  @discardableResult
  func run(_ sql: String, bindingEach rows: some Sequence<[Value]> = [[Value]()]) throws -> [Int] {
    try read(sql, bindingEach: rows) { $0.integer(0) }
  }

  /// Runs a statement once for each list of values, and returns what `make` makes of every row.
  func read<Result>(_ sql: String, bindingEach rows: some Sequence<[Value]>, make: (Row) -> Result) throws
    -> [Result]
  {
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, sql, -1, &statement, nil))
    defer { sqlite3_finalize(statement) }
    var results: [Result] = []
    for values in rows {
      for (position, value) in zip(Int32(1)..., values) { try bind(value, at: position, in: statement) }
      while sqlite3_step(statement) == SQLITE_ROW { results.append(make(Row(statement: statement))) }
      // Resetting returns the error of the last step, if that had one.
      try check(sqlite3_reset(statement))
    }
    return results
  }

  /// Keeps all that `body` has changed, or if that throws none of it.
  func transaction(_ body: () throws -> Void) throws {
    try run("BEGIN")
    do {
      try body()
      try run("COMMIT")
    } catch {
      _ = try? run("ROLLBACK")
      throw error
    }
  }

  private func bind(_ value: Value, at position: Int32, in statement: OpaquePointer?) throws {
    // This is SQLITE_TRANSIENT, a macro that Swift does not import. It has SQLite copy the text.
    let transient = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    switch value {
    case .integer(let number): try check(sqlite3_bind_int64(statement, position, Int64(number)))
    case .text(let text): try check(sqlite3_bind_text(statement, position, text, -1, transient))
    }
  }

  private func check(_ status: Int32) throws {
    guard status == SQLITE_OK else { throw GalleryError(String(cString: sqlite3_errstr(status))) }
  }
}
