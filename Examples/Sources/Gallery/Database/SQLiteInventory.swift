import Foundation
import ListwrightTables

/// The inventory in a SQLite file. Every column has an index, so a page is read quickly enough for the main actor.
@MainActor
struct SQLiteInventory: Inventory {
  private let database: Result<SQLiteConnection, any Error> = Result { try open() }

  private static let columns: [AnyKeyPath: String] = [
    \StockItem.name: "name", \StockItem.shelf: "shelf", \StockItem.stock: "stock", \StockItem.price: "price",
    \StockItem.counted: "counted", \StockItem.listed: "listed",
  ]

  func items(in range: Range<Int>, order: [KeyPathComparator<StockItem>]) throws -> [StockItem] {
    let keys = order.map { "\(Self.columns[$0.keyPath] ?? "id") \($0.order == .forward ? "ASC" : "DESC"), " }
    let sql = "SELECT * FROM parts ORDER BY \(keys.joined())id LIMIT ? OFFSET ?"
    return try database.get().read(sql, bindingEach: [[.integer(range.count), .integer(range.lowerBound)]]) {
      StockItem(
        id: $0.integer(0), name: $0.text(1), shelf: $0.text(2), stock: $0.integer(3),
        price: Decimal($0.integer(4)) / 100, counted: Date(timeIntervalSince1970: Double($0.integer(5))),
        listed: $0.integer(6) != 0)
    }
  }

  func save(_ edits: TableEdits<StockItem>) throws {
    try database.get().transaction {
      for (path, column) in Self.columns {
        try database.get().run(
          "UPDATE parts SET \(column) = ? WHERE id = ?",
          bindingEach: edits.lazy.filter { $0.keyPath == path }.map {
            [$0.value, $0.id.base].map(Self.stored)
          })
      }
    }
  }

  private static func stored(_ value: Any) -> SQLiteConnection.Value {
    switch value {
    case let isOn as Bool: .integer(isOn ? 1 : 0)
    case let number as Int: .integer(number)
    case let price as Decimal: .integer(NSDecimalNumber(decimal: price * 100).intValue)
    case let date as Date: .integer(Int(date.timeIntervalSince1970))
    default: .text("\(value)")
    }
  }

  private static func open() throws -> SQLiteConnection {
    let database = try SQLiteConnection(path: SQLiteConnection.path(named: "inventory"))
    guard try database.run("SELECT count(*) FROM sqlite_master") == [0] else { return database }
    try database.transaction {
      try database.run(
        "CREATE TABLE parts (id INTEGER PRIMARY KEY, name TEXT COLLATE NOCASE, shelf, stock, price, counted, listed)"
      )
      try database.run(
        """
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
        INSERT INTO parts SELECT i,
          trim(substr('Bolt  Nut   WasherScrew Rivet Hinge Spring', i % 7 * 6 + 1, 6)) || ' M' || (i % 19 + 2) || ' × ' || (i % 97 + 4),
          trim(substr('NorthSouthEast West ', i % 4 * 5 + 1, 5)), i * 37 % 500, i * 53 % 2000 + 5,
          1735732800 + i % 365 * 86400, i % 5 > 0
        FROM n
        """)
      for column in columns.values {
        try database.run("CREATE INDEX by_\(column) ON parts (\(column))")
      }
    }
    return database
  }
}
