import Foundation
import ListwrightTables
import Observation

struct StockItem: Identifiable, Equatable {
  let id: Int
  var name: String
  var shelf: String
  var stock: Int
  var price: Decimal
  var counted: Date
  var listed: Bool
}

/// 100,000 parts in SQLite, edited in place.
@MainActor @Observable
final class InventoryScreen: Screen {
  private let table: TableState<StockItem> = TableState()
  private let source: PagedSource<StockItem>
  private let database: Result<SQLiteConnection, any Error> = Result { try open() }
  private var savedCount: Int?

  private static let columns: [AnyKeyPath: String] = [
    \StockItem.name: "name", \StockItem.shelf: "shelf", \StockItem.stock: "stock", \StockItem.price: "price",
    \StockItem.counted: "counted", \StockItem.listed: "listed",
  ]

  init(list: some HostedList) {
    source = PagedSource(count: 100_000) { [database, table] range in
      let keys = table.sortOrder.map {
        "\(Self.columns[$0.keyPath] ?? "id") \($0.order == .forward ? "ASC" : "DESC")"
      }
      let sql = "SELECT * FROM parts ORDER BY \((keys + ["id"]).joined(separator: ", ")) LIMIT ? OFFSET ?"
      return try database.get().read(sql, bindingEach: [[.integer(range.count), .integer(range.lowerBound)]])
      {
        StockItem(
          id: $0.integer(0), name: $0.text(1), shelf: $0.text(2), stock: $0.integer(3),
          price: Decimal($0.integer(4)) / 100, counted: Date(timeIntervalSince1970: Double($0.integer(5))),
          listed: $0.integer(6) != 0)
      }
    }
    table.selectsCells = true
    table.onSortChange = { [weak source] _ in source?.invalidate() }
    list.observe { [weak self, source, table] in
      ListTable("parts", source: source, state: table) {
        ListColumn("No.", \.id).width(72).aligned(.trailing).frozen()
        ListColumn("Name", editing: \.name, check: { $0.isEmpty ? "A part needs a name." : nil })
          .width(min: 170).frozen()
        ListColumn("Shelf", editing: \.shelf, as: .choice(["North", "South", "East", "West"]))
        ListColumn("Stock", editing: \.stock, check: { $0 < 0 ? "Stock cannot be negative." : nil })
          .width(80)
        ListColumn(
          "Price", editing: \.price, as: .currency("EUR"),
          check: { abs($0) < 1e9 ? nil : "That is too much." }
        )
        .width(100)
        ListColumn("Counted", editing: \.counted).width(110)
        ListColumn("Listed", editing: \.listed).width(76)
      }
      .onEdit { try self?.save($0) }
    }
  }

  var controls: [ScreenControl] {
    [.button("Undo") { [table] in table.undo() }, .button("Redo") { [table] in table.redo() }]
  }

  var status: String {
    if let failure = source.failure { return "The database cannot be read: \(failure)" }
    return savedCount.map { "\($0.formatted()) \($0 == 1 ? "cell" : "cells") saved" } ?? "100,000 parts"
  }

  private func save(_ edits: TableEdits<StockItem>) throws {
    let database = try database.get()
    try database.transaction {
      for (path, column) in Self.columns {
        try database.run(
          "UPDATE parts SET \(column) = ? WHERE id = ?",
          bindingEach: edits.lazy.filter { $0.keyPath == path }.map {
            [Self.stored($0.value), Self.stored($0.id.base)]
          })
      }
    }
    savedCount = edits.count
    source.invalidate()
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
