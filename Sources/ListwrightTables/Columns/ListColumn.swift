import Foundation

/// A column of a ``ListTable``: a title, and what it shows of each item.
///
/// ```swift
/// ListColumn("Name", \.name).frozen()
/// ListColumn("Size", \.size) { $0.formatted() }.width(90).aligned(.trailing)
/// ListColumn("State", cell: BadgeCell.self, \.state)
/// ListColumn("Note", editing: \.note)
/// ```
///
/// A column can be sorted if its value is `Comparable`. Text sorts as it does in a file manager, and NaN sorts
/// before every number.
@MainActor
public struct ListColumn<Item> {
  var spec: ColumnSpec
  private(set) var sorting: ColumnSorting<Item>? {
    didSet { spec.isSortable = sorting != nil }
  }

  /// Creates a column of text that cannot be sorted.
  public init(_ title: String, text: @escaping (Item) -> String) {
    spec = ColumnSpec(id: title, title: title, text: { ($0 as? Item).map(text) ?? "" })
  }

  /// Creates a column that shows a value as text, and sorts by the value.
  public init<Value: Comparable>(
    _ title: String, _ value: any KeyPath<Item, Value> & Sendable,
    text: ((Value) -> String)? = nil
  ) {
    self.init(title, cell: nil, value: { .some($0[keyPath: value]) }, text: text)
    sort(by: ColumnSorting(value))
  }

  /// Creates a column of a value that may be missing. A missing one is blank, and sorts first.
  public init<Value: Comparable>(
    _ title: String, _ value: any KeyPath<Item, Value?> & Sendable,
    text: ((Value) -> String)? = nil
  ) {
    self.init(title, cell: nil, value: { $0[keyPath: value] }, text: text)
    sort(by: ColumnSorting(value))
  }

  /// Creates a column that shows a value in the app's own cell, and sorts by the value.
  ///
  /// `text` is what copying gives for the value. Without it, a value is copied only if it has text of its own, as a
  /// string, a number or a `CustomStringConvertible` has. Its properties are never listed.
  public init<Cell: ListCell>(
    _ title: String, cell: Cell.Type, _ value: any KeyPath<Item, Cell.Content> & Sendable,
    text: ((Cell.Content) -> String)? = nil
  ) where Cell.Content: Comparable {
    self.init(title, cell: cell, value: { .some($0[keyPath: value]) }, text: text)
    sort(by: ColumnSorting(value))
  }

  /// Creates a column that shows a value in the app's own cell, and cannot be sorted.
  ///
  /// `text` is what copying gives for the value, which needs it unless it has text of its own.
  @_disfavoredOverload
  public init<Cell: ListCell>(
    _ title: String, cell: Cell.Type, _ value: KeyPath<Item, Cell.Content>,
    text: ((Cell.Content) -> String)? = nil
  ) {
    self.init(title, cell: cell, value: { .some($0[keyPath: value]) }, text: text)
  }

  /// Sets how the column sorts, or with nil that it does not.
  public func sorted(using comparator: KeyPathComparator<Item>?) -> ListColumn {
    var column = self
    column.sort(by: comparator.map(ColumnSorting.init))
    return column
  }

  private init<Value>(
    _ title: String, cell: (any ListCell.Type)?, value: @escaping (Item) -> Value?,
    text: ((Value) -> String)?
  ) {
    func format(_ item: Item, byDefault: (Value) -> String?) -> String? {
      guard let shown = value(item) else { return "" }
      return text?(shown) ?? byDefault(shown)
    }
    self.init(title) { item in format(item) { cell == nil ? "\($0)" : PlainText.of($0) } ?? "" }
    spec.plainText = { item in (item as? Item).flatMap { format($0, byDefault: PlainText.of) } }
    (spec.cell, spec.isNumeric) = (cell, Value.self is any Numeric.Type)
    spec.value = { ($0 as? Item).flatMap(value).map { $0 as Any } }
  }

  mutating func sort(by next: ColumnSorting<Item>?) { sorting = next }
}

extension ListColumn {
  /// Sets the name under which the column's settings are kept. It is the title by default. A translation would change
  /// that, so a table whose settings are saved gives a diagnostic for columns that have no id.
  public func id(_ id: String) -> ListColumn { changing { ($0.id, $0.hasOwnID) = (id, true) } }

  /// Gives the column one width, until the user resizes it.
  ///
  /// Widths run from 24 to 4,000 points, and the user may choose any of those, even beyond the bounds that you state.
  public func width(_ width: Double) -> ListColumn { self.width(min: width, max: width) }

  /// Has the column share the table's spare width with the other flexible columns. The default is at least 100 points.
  public func width(min: Double, max: Double = .infinity) -> ListColumn {
    changing { $0.setWidths(from: min, to: max, isFitted: false) }
  }

  /// Makes the column as wide as its title and the widest cell that has come into view.
  ///
  /// It only grows while the list scrolls. A double click on its edge fits it afresh.
  public func fitted(min: Double = 40, max: Double = 400) -> ListColumn {
    changing { $0.setWidths(from: min, to: max, isFitted: true) }
  }

  /// Sets where the text and the title lie.
  public func aligned(_ alignment: ColumnAlignment) -> ListColumn { changing { $0.alignment = alignment } }

  /// Lets the text take several lines, in a table whose rows size themselves.
  public func wraps(_ wraps: Bool = true) -> ListColumn { changing { $0.wraps = wraps } }

  /// Shows the value in the cell that is registered with the list for its type, so that the description names no view.
  ///
  /// Where there is no such cell, as in a test, or the value is missing, the column shows its text.
  public func usesRegisteredCell() -> ListColumn { changing { $0.usesRegisteredCell = true } }

  /// Keeps the column at the leading side, ahead of those that are not frozen, while they scroll.
  public func frozen(_ isFrozen: Bool = true) -> ListColumn { changing { $0.isFrozen = isFrozen } }

  /// Hides the column until the user shows it.
  public func hiddenAtFirst(_ isHidden: Bool = true) -> ListColumn {
    changing { $0.isHiddenAtFirst = isHidden }
  }

  /// Indents the column by each row's depth, and gives branches an arrow that expands and collapses them.
  public func outline<Node>(_ outline: Outline<Node>) -> ListColumn where Item == OutlineRow<Node> {
    changing { spec in
      spec.disclosure = { item in
        (item as? Item).map { row in
          ColumnDisclosure(depth: row.depth, isBranch: row.isBranch, isExpanded: row.isExpanded) {
            outline.toggle(row.id)
          }
        }
      }
    }
  }

  private func changing(_ change: (inout ColumnSpec) -> Void) -> ListColumn {
    var column = self
    change(&column.spec)
    return column
  }
}

/// Where a column's text and title lie. The sides swap in a right-to-left list.
public struct ColumnAlignment: Hashable, Sendable {
  /// The share of the spare width that comes before the text.
  package let fraction: Double

  /// At the side where reading starts.
  public static var leading: ColumnAlignment { ColumnAlignment(fraction: 0) }
  /// In the middle.
  public static var center: ColumnAlignment { ColumnAlignment(fraction: 0.5) }
  /// At the side where reading ends, as suits numbers.
  public static var trailing: ColumnAlignment { ColumnAlignment(fraction: 1) }
}

/// Collects a table's columns. `if`, `switch` and `for` work inside it.
@resultBuilder
public enum ColumnBuilder<Item>: ArrayBuilder {
  /// What is collected.
  public typealias Element = ListColumn<Item>
}
