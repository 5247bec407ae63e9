extension ListColumn {
  /// Creates a column in which the user can edit text, a number, a `Bool` or a date.
  ///
  /// ```swift
  /// ListColumn("Stock", editing: \.stock, check: { $0 < 0 ? "Stock cannot be negative." : nil })
  /// ```
  ///
  /// The table needs ``ListTable/onEdit(_:)``.
  ///
  /// - Parameters:
  ///   - title: The column's title.
  ///   - path: The property. The column sorts by it, if it is `Comparable` or a `Bool`.
  ///   - text: Gives what a cell shows while it is not being edited. It changes nothing that is edited or copied.
  ///   - check: Gives the error for a value that the column must not take, or nil.
  public init<Value: ColumnValue>(
    _ title: String, editing path: any WritableKeyPath<Item, Value> & Sendable,
    text: ((Value) -> String)? = nil,
    check: ((Value) -> String?)? = nil
  ) {
    self.init(title, editing: path, as: Value.columnFormat, text: text, check: check)
  }

  /// The same, for a value that may be missing. An empty cell is nil.
  public init<Value: ColumnValue>(
    _ title: String, editing path: any WritableKeyPath<Item, Value?> & Sendable,
    text: ((Value) -> String)? = nil,
    check: ((Value?) -> String?)? = nil
  ) {
    self.init(title, editing: path, as: Value.columnFormat, text: text, check: check)
  }

  /// Creates a column in which the user can edit a value in a format, such as money or a choice.
  public init<Value>(
    _ title: String, editing path: any WritableKeyPath<Item, Value> & Sendable,
    as format: ColumnFormat<Value>,
    text: ((Value) -> String)? = nil, check: ((Value) -> String?)? = nil
  ) {
    self.init(
      title,
      field: WritableField(
        writing: path, format: format, shown: text, check: check, unwrap: { $0 }, wrap: { $0 }),
      sorting: .natural(path))
  }

  /// The same, for a value that may be missing. An empty cell is nil.
  public init<Value>(
    _ title: String, editing path: any WritableKeyPath<Item, Value?> & Sendable,
    as format: ColumnFormat<Value>,
    text: ((Value) -> String)? = nil, check: ((Value?) -> String?)? = nil
  ) {
    self.init(
      title,
      field: WritableField(
        writing: path, format: format, shown: text, check: check, unwrap: { $0 }, wrap: { .some($0) }),
      sorting: .natural(optional: path))
  }

  private init(_ title: String, field: CellField, sorting: ColumnSorting<Item>?) {
    self.init(title) { _ in "" }
    (spec.field, spec.isNumeric) = (field, field.traits.isNumeric)
    spec.alignment = field.traits.isNumeric ? .trailing : field.traits.isSwitch ? .center : .leading
    spec.value = { item in
      field.value(item).flatMap { value in
        let mirror = Mirror(reflecting: value)
        return mirror.displayStyle == .optional ? mirror.children.first?.value : value
      }
    }
    sort(by: sorting)
  }
}
