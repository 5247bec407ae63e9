/// One row, with its own cell type, height and actions. Use it where a section's rows differ.
///
/// ```swift
/// ListSection("status") {
///   ListRow(TitleCell.self, "2 unread", id: "count").height(.fixed(30))
///   ListRow(MailCell.self, mails[0]).onSelect { mailbox.open(mails[0]) }
/// }
/// ```
@MainActor
public struct ListRow {
  /// The id that the row was given, if any.
  ///
  /// In a builder, a row without one takes its content's, else its position in the builder. In a row
  /// closure a row always has its item's id.
  public internal(set) var id: AnyHashable?
  /// What the row's cell is given.
  public let content: Any

  package let cellType: (any ListCell.Type)?
  package var height: ItemHeight?
  package var transition: RowTransition?
  package var separator: RowSeparator?
  package var background: ListColor?
  package var onSelect: (() -> Void)?
  package var actions: [RowAction] = []
  /// The row's `configure` steps. Each returns false if the cell is not of the type that it expects.
  package var setUps: [(any ListCell) -> Bool] = []
  /// The branches of a builder that lead to the row, innermost first.
  var position: [Int] = []
  /// Whether the id was made from the row's value or position, so that a repeat of it is no mistake.
  var hasValueAsID: Bool = false

  /// Creates a row that shows `content` in a cell of the given type.
  public init<Cell: ListCell>(_ cell: Cell.Type, _ content: Cell.Content, id: AnyHashable? = nil) {
    self.init(content: content, cellType: cell)
    self.id = id
  }

  /// Creates a portable row, which shows `content` in the cell registered for its type.
  public init(_ content: some Any, id: AnyHashable? = nil) {
    self.init(content: content, cellType: nil)
    self.id = id
  }

  package init(content: Any, cellType: (any ListCell.Type)?) {
    self.content = content
    self.cellType = cellType
  }

  /// Takes a row as it is, and makes a portable one of anything else.
  init(wrapping content: some Any) { self = content as? ListRow ?? ListRow(content) }

  /// Sets the row's height in a list or a grid, in place of the layout's and the cell type's.
  public func height(_ height: ItemHeight) -> ListRow {
    changing { $0.height = height }
  }

  /// Sets how the row enters and leaves, in place of its section's way.
  public func transition(_ transition: RowTransition) -> ListRow {
    changing { $0.transition = transition }
  }

  /// Sets what a tap, a click or Return does. The section's own action runs after it.
  public func onSelect(_ action: @escaping () -> Void) -> ListRow {
    changing { $0.onSelect = action }
  }

  /// Sets what a swipe, the context menu and assistive technologies offer, before the section's actions.
  public func actions(@RowActionBuilder _ actions: () -> [RowAction]) -> ListRow {
    changing { $0.actions = actions() }
  }

  /// Adds a step that sets up the row's cell, such as wiring its buttons. It runs on every update.
  ///
  /// `type` may be a class or a protocol. If the cell is not one, the step is skipped with a diagnostic.
  public func configure<Cell>(_ type: Cell.Type, _ setUp: @escaping (Cell) -> Void) -> ListRow {
    changing { $0.setUps.append { cell in (cell as? Cell).map(setUp) != nil } }
  }

  /// The row with the id that it has in a builder.
  func identified() -> ListRow {
    func id(of value: some Identifiable) -> AnyHashable { value.id }
    guard self.id == nil else { return self }
    return changing { row in
      if let value = content as? any Identifiable {
        row.id = id(of: value)
      } else if let value = content as? any Hashable {
        row.id = AnyHashable(value)
        row.hasValueAsID = true
      } else {
        row.id = RowPosition(branches: position)
        row.hasValueAsID = true
      }
    }
  }

  func changing(_ change: (inout ListRow) -> Void) -> ListRow {
    var row: ListRow = self
    change(&row)
    return row
  }
}

/// The id of a row that has no other. It follows the builder's structure, so an `if` above does not shift it.
private struct RowPosition: Hashable, CustomStringConvertible {
  var branches: [Int]

  var description: String { "#" + branches.reversed().map { String($0) }.joined(separator: ".") }
}
