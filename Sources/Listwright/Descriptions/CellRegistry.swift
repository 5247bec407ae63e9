/// Says which cell shows content that names none.
@MainActor
package struct CellRegistry {
  private var exact: [ObjectIdentifier: any ListCell.Type] = [:]
  /// Every registered type, with the latest first.
  private var registered: [any ListCell.Type] = []

  package init() {}

  /// Whether registering `cell` would change nothing.
  func isLatest(_ cell: any ListCell.Type) -> Bool { registered.first.map { $0 == cell } == true }

  /// A later registration for the same content wins, so a host registers its stock cells first.
  package mutating func register<Cell: ListCell>(_ cell: Cell.Type) {
    exact[ObjectIdentifier(Cell.Content.self)] = cell
    registered.removeAll { $0 == cell }
    registered.insert(cell, at: 0)
  }

  /// The cell registered for exactly this type.
  package func cellType(forContentType type: Any.Type) -> (any ListCell.Type)? {
    exact[ObjectIdentifier(type)]
  }

  /// The row's own cell, else the one for its content's type, else one for a superclass or a protocol of it.
  package func cellType(for row: ListRow) -> (any ListCell.Type)? {
    row.cellType ?? cellType(forContentType: type(of: row.content))
      ?? registered.first { $0.accepts(row.content) }
  }
}
