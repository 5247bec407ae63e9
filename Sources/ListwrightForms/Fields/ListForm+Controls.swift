extension ListForm {
  /// A switch.
  public func toggle(_ title: String, _ path: WritableKeyPath<Model, Bool>, subtitle: String? = nil)
    -> FormField<Bool, ToggleRow>
  {
    field(title, path) { ToggleRow(control: $0.control, subtitle: subtitle) }
  }

  /// A button, whose id is its title.
  public func button(_ title: String, role: ButtonRow.Role = .normal, action: @escaping @MainActor () -> Void)
    -> FormField<Void, ButtonRow>
  {
    let source = FieldSource<Void>(driver: driver, read: {}, write: { action() }, editsModel: false)
    return FormField(title, id: title, source: source) { ButtonRow(control: $0.control, role: role) }
  }

  /// A row in the app's own cell, such as a colour picker, with rules and errors like any other.
  public func custom<Value, Cell: ListCell>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, cell: Cell.Type
  ) -> FormField<Value, FormControl<Value>> where Cell.Content == FormControl<Value> {
    custom(title, path).cell(cell)
  }

  /// A row in the cell that the app has registered for `FormControl<Value>`, so that the description names no toolkit.
  public func custom<Value>(_ title: String, _ path: WritableKeyPath<Model, Value>)
    -> FormField<Value, FormControl<Value>>
  {
    field(title, path) { $0.control }
  }
}
