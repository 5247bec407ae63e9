import CSQLite

/// An open SQLite file. Every call blocks, so it belongs off the main actor.
final class SQLiteConnection {
  enum Value {
    case integer(Int)
    case text(String)
  }

  private var handle: OpaquePointer?

  /// Opens the file at `path`, and makes it if there is none.
  init(path: String) throws {
    try check(sqlite3_open(path, &handle))
  }

  deinit {
    sqlite3_close(handle)
  }

  /// Runs a statement once for each list of values, and returns the first column of every row as an integer.
  @discardableResult
  func run(_ sql: String, bindingEach rows: some Sequence<[Value]> = [[Value]()]) throws -> [Int] {
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, sql, -1, &statement, nil))
    defer { sqlite3_finalize(statement) }
    var column: [Int] = []
    for values in rows {
      for (position, value) in zip(Int32(1)..., values) { try bind(value, at: position, in: statement) }
      while sqlite3_step(statement) == SQLITE_ROW { column.append(Int(sqlite3_column_int64(statement, 0))) }
      // Resetting returns the error of the last step, if that had one.
      try check(sqlite3_reset(statement))
    }
    return column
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
