extension ListForm {
  /// A switch.
  public func toggle(_ title: String, _ path: WritableKeyPath<Model, Bool>, subtitle: String? = nil)
    -> FormField<Bool, ToggleRow>
  {
    field(title, path) { ToggleRow(control: $0, subtitle: subtitle) }
  }

  /// A button, whose id is its title.
  public func button(_ title: String, role: ButtonRow.Role = .normal, action: @escaping @MainActor () -> Void)
    -> FormField<Void, ButtonRow>
  {
    field(title, id: title, read: {}, write: { action() }, content: { ButtonRow(control: $0, role: role) })
  }

  /// A menu that picks one of `options`. While the model holds none of them, it shows `placeholder`.
  public func choice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option>, from options: some Sequence<Option>,
    placeholder: String = "None", label: (Option) -> String = { "\($0)" }
  ) -> FormField<Option, ChoiceRow> {
    let listed: [(value: Option, label: String)] = options.map { ($0, label($0)) }
    return field(title, path) { control in
      let chosen: Int? = listed.firstIndex { $0.value == control.value }
      let all: [(value: Option, label: String)] =
        chosen == nil ? [(control.value, placeholder)] + listed : listed
      return ChoiceRow(
        control: control.replacingValue(with: chosen ?? 0) {
          if all.indices.contains($0) { control.write(all[$0].value) }
        },
        options: all.map(\.label))
    }
  }

  /// A menu that picks one of `options`, or none. `placeholder` comes first in it, and stands for nil.
  public func choice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option?>, from options: some Sequence<Option>,
    placeholder: String = "None", label: (Option) -> String = { "\($0)" }
  ) -> FormField<Option?, ChoiceRow> {
    // If the model holds a value that is not among the options, the menu shows that value's label, so that it
    // is not mistaken for nil.
    let other: String = model[keyPath: path].map(label) ?? placeholder
    return choice(title, path, from: [nil] + options.map { Optional($0) }, placeholder: other) {
      (option: Option?) in option.map(label) ?? placeholder
    }
  }

  /// A row in the app's own cell, such as a date picker, with rules and errors like any other.
  public func custom<Value, Cell: ListCell>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, cell: Cell.Type
  ) -> FormField<Value, FormControl<Value>> where Cell.Content == FormControl<Value> {
    field(title, path) { $0 }.cell(cell)
  }
}
