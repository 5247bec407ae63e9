/// A row of a form, with its rules. A ``ListForm`` makes it, and a ``FormSection`` takes it.
///
/// `Value` is what the rules check, and `Content` is what the cell is given.
@MainActor
public struct FormField<Value, Content> {
  /// What a row takes from its form, each time that it is described.
  struct Source {
    let driver: FormDriver
    let numbers: NumberStyle
    let isEnabled: () -> Bool
    let read: () -> Value
    let write: @MainActor (Value) -> Void
  }

  let title: String
  let source: Source
  var id: AnyHashable
  let makeContent: (FormControl<Value>) -> Content
  /// Each rule returns its error message for a value that breaks it, and otherwise nil.
  var rules: [(Value) -> String?] = []
  /// Given the field's id, returns why the typed text cannot be read as a value, or nil if it can. This error
  /// takes precedence over every rule.
  var parseError: (AnyHashable) -> String? = { _ in nil }
  /// What is wrong with the way that the app described the row.
  var setupDiagnostic: ListDiagnostic?
  var isDisabled: Bool = false
  var makeRow: (Content, AnyHashable) -> ListRow = { ListRow($0, id: $1) }

  /// Gives the row an id in place of its key path, as two rows for one value need.
  public func id(_ id: some Hashable) -> FormField {
    modified { $0.id = AnyHashable(id) }
  }

  /// Dims the row. It then takes no input, Return and Tab pass over it, and its rules are not checked.
  public func disabled(_ isDisabled: Bool = true) -> FormField {
    modified { $0.isDisabled = isDisabled }
  }

  /// Shows this row in the app's own cell. To replace a stock cell everywhere, register one instead.
  public func cell<Cell: ListCell>(_ cell: Cell.Type) -> FormField where Cell.Content == Content {
    modified { $0.makeRow = { ListRow(cell, $0, id: $1) } }
  }

  func modified(_ change: (inout FormField) -> Void) -> FormField {
    var field: FormField = self
    change(&field)
    return field
  }

  func row() -> ListRow {
    let value: Value = source.read()
    let link = RowLink(title, id: id, isEnabled: source.isEnabled() && !isDisabled)
    link.takesTyping = Content.self == FieldRow.self
    link.setupDiagnostic = setupDiagnostic
    if !isDisabled { link.errorMessage = parseError(id) ?? firstBrokenRule(by: value) }
    source.driver.registerCreated(link)
    let error: String? = source.driver.edits.showsError(id) ? link.errorMessage : nil
    let content: Content = makeContent(
      FormControl(value: value, error: error, link: link, write: source.write))
    let row: ListRow = makeRow(content, id)
    return (content as? any ControlContent)?.addingTapAction(row) ?? row
  }

  private func firstBrokenRule(by value: Value) -> String? {
    for rule in rules {
      if let message = rule(value) { return message }
    }
    return nil
  }
}

extension ListForm {
  /// A row for the value at `path`.
  func field<Value, Content>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, content: @escaping (FormControl<Value>) -> Content
  ) -> FormField<Value, Content> {
    field(
      title, id: path, read: { self.model[keyPath: path] }, write: { self.model[keyPath: path] = $0 },
      content: content)
  }

  func field<Value, Content>(
    _ title: String, id: AnyHashable, read: @escaping () -> Value,
    write: @escaping @MainActor (Value) -> Void, content: @escaping (FormControl<Value>) -> Content
  ) -> FormField<Value, Content> {
    let source: FormField<Value, Content>.Source = FormField.Source(
      driver: driver, numbers: numbers, isEnabled: { self.isEnabled }, read: read, write: write)
    return FormField(title: title, source: source, id: id, makeContent: content)
  }
}
