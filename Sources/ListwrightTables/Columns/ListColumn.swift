import Foundation

/// A column of a ``ListTable``: a title, and what it shows of each item.
///
/// ```swift
/// ListColumn("Name", \.name).frozen()
/// ListColumn("Size", \.size) { $0.formatted() }.width(90).aligned(.trailing)
/// ListColumn("State", cell: BadgeCell.self, \.state)
/// ```
///
/// A column can be sorted if its value is `Comparable`. Text sorts as it does in a file manager.
@MainActor
public struct ListColumn<Item> {
  var spec: ColumnSpec
  private(set) var comparator: KeyPathComparator<Item>? {
    didSet { spec.isSortable = comparator != nil }
  }

  /// Creates a column of text that cannot be sorted.
  public init(_ title: String, text: @escaping (Item) -> String) {
    spec = ColumnSpec(id: title, title: title, text: { ($0 as? Item).map(text) ?? "" })
  }

  /// Creates a column that shows a value as text, and sorts by the value.
  public init<Value: Comparable>(
    _ title: String, _ value: any KeyPath<Item, Value> & Sendable,
    text: @escaping (Value) -> String = { "\($0)" }
  ) {
    self.init(title) { text($0[keyPath: value]) }
    spec.value = { ($0 as? Item)?[keyPath: value] }
    sort(by: value)
  }

  /// Creates a column of a value that may be missing. A missing one is blank, and sorts first.
  public init<Value: Comparable>(
    _ title: String, _ value: any KeyPath<Item, Value?> & Sendable,
    text: @escaping (Value) -> String = { "\($0)" }
  ) {
    self.init(title) { $0[keyPath: value].map(text) ?? "" }
    spec.value = { ($0 as? Item)?[keyPath: value] }
    sort(
      using: Self.sendable(value, as: String?.self).map { KeyPathComparator($0, comparator: NaturalOrder()) }
        ?? KeyPathComparator(value))
  }

  /// Creates a column that shows a value in the app's own cell, and sorts by the value.
  ///
  /// `text` is what copying gives for the value.
  public init<Cell: ListCell>(
    _ title: String, cell: Cell.Type, _ value: any KeyPath<Item, Cell.Content> & Sendable,
    text: @escaping (Cell.Content) -> String = { "\($0)" }
  ) where Cell.Content: Comparable {
    self.init(title, cell: cell, content: { $0[keyPath: value] }, text: text)
    sort(by: value)
  }

  /// Creates a column that shows a value in the app's own cell, and cannot be sorted.
  @_disfavoredOverload
  public init<Cell: ListCell>(
    _ title: String, cell: Cell.Type, _ value: KeyPath<Item, Cell.Content>,
    text: @escaping (Cell.Content) -> String = { "\($0)" }
  ) {
    self.init(title, cell: cell, content: { $0[keyPath: value] }, text: text)
  }

  /// Sets how the column sorts, or with nil that it does not.
  public func sorted(using comparator: KeyPathComparator<Item>?) -> ListColumn {
    var column = self
    column.sort(using: comparator)
    return column
  }

  private init<Cell: ListCell>(
    _ title: String, cell: Cell.Type, content: @escaping (Item) -> Cell.Content,
    text: @escaping (Cell.Content) -> String
  ) {
    self.init(title) { text(content($0)) }
    (spec.cell, spec.value) = (cell, { ($0 as? Item).map { content($0) as Any } })
  }

  private mutating func sort(using next: KeyPathComparator<Item>?) { comparator = next }

  private mutating func sort(by value: any KeyPath<Item, some Comparable> & Sendable) {
    comparator =
      Self.sendable(value, as: String.self).map { KeyPathComparator($0, comparator: NaturalOrder()) }
      ?? KeyPathComparator(value)
  }

  /// The key path as one to another type, if it is one.
  private static func sendable<Value, Other>(_ path: any KeyPath<Item, Value> & Sendable, as type: Other.Type)
    -> (any KeyPath<Item, Other> & Sendable)?
  {
    // A conditional cast cannot name Sendable. The two types are the same here, so the cast changes nothing.
    Value.self == type ? unsafeBitCast(path, to: (any KeyPath<Item, Other> & Sendable).self) : nil
  }
}
