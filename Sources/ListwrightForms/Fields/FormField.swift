/// A row of a form, with its rules. A ``ListForm`` makes it, and a ``FormSection`` takes it.
///
/// ```swift
/// form.text("Password", \.password, kind: .secure).required().length(min: 8)
/// ```
///
/// `Value` is what the rules check, and `Content` is what the cell is given.
@MainActor
public struct FormField<Value, Content> {
  let title: String
  var id: AnyHashable
  var source: FieldSource<Value>
  /// Makes the cell's content, and what a tap beside the control does.
  let makeContent: (ValueLink<Value>) -> (content: Content, onSelect: (() -> Void)?)
  var checks: FieldChecks<Value> = FieldChecks()
  var traits: RowTraits = RowTraits()
  var isDisabled: Bool = false
  /// It is nil for the cell that is registered for `Content`.
  var makeRow: ((Content, AnyHashable) -> ListRow)?

  init(
    _ title: String, id: AnyHashable, source: FieldSource<Value>,
    content: @escaping (ValueLink<Value>) -> Content
  ) where Content: ControlContent {
    self.title = title
    self.id = id
    self.source = source
    makeContent = { link in
      let made: Content = content(link)
      return (made, link.isEnabled ? made.onSelect : nil)
    }
  }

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

  /// Says what the field is for, so that AutoFill and input methods can help. With nil they are told nothing.
  ///
  /// A row that takes no typing ignores it, with a diagnostic.
  public func contentType(_ type: FieldContentType?) -> FormField {
    modified { $0.traits.contentType = type }
  }

  consuming func modified(_ change: (inout FormField) -> Void) -> FormField {
    change(&self)
    return self
  }

  func row() -> ListRow {
    var traits = traits
    traits.setupDiagnostic = traits.setupDiagnostic ?? contentTypeDiagnostic
    let link = ValueLink(title, id: id, source: source, checks: isDisabled ? nil : checks, traits: traits)
    source.driver.registerCreated(link)
    let (content, onSelect) = makeContent(link)
    var row: ListRow = makeRow?(content, id) ?? ListRow(content, id: id)
    if !link.isFromDescription {
      let entry: OutsideFields.Entry = source.driver.outsideFields.add(link, madeFor: source.driver.model)
      // This step only keeps the entry alive for as long as the list keeps the row. The row's content cannot hold the
      // entry, because a cell in the pool still holds its last content.
      row = row.configure(Any.self) { _ in withExtendedLifetime(entry) {} }
    }
    guard let onSelect else { return row }
    return row.onSelect(onSelect)
  }

  private var contentTypeDiagnostic: ListDiagnostic? {
    guard traits.contentType != nil, !traits.takesTyping else { return nil }
    return ListDiagnostic(
      cause: "The row takes no typing, so its content type is ignored.",
      fix: "Remove contentType(_:), or add takesTyping() to a custom row.")
  }
}

extension FormField where Content == FormControl<Value> {
  /// Has a row in the app's own cell take typing, as a stock field does.
  ///
  /// Return in the field before it goes here, a tap beside its control focuses it, and its error waits until it is
  /// left. The cell reports those through ``FormControl/pressReturn()`` and ``FormControl/endEditing()``.
  ///
  /// ```swift
  /// form.custom("Card number", \.card, cell: CardNumberCell.self).takesTyping()
  /// ```
  public func takesTyping() -> FormField {
    modified { $0.traits.takesTyping = true }
  }
}

extension ListForm {
  /// A row for the value at `path`.
  func field<Value, Content: ControlContent>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, content: @escaping (ValueLink<Value>) -> Content
  ) -> FormField<Value, Content> {
    FormField(title, id: AnyHashable(path as AnyKeyPath), source: source(path), content: content)
  }
}
