extension ListForm {
  /// A menu that picks one of `options`. While the model holds none of them, it shows `placeholder`, which by default
  /// is the form's ``FormMessages/noValue``.
  public func choice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option>, from options: some Sequence<Option>,
    placeholder: String = "None", label: (Option) -> String = { "\($0)" }
  ) -> FormField<Option, ChoiceRow> {
    menuField(title, path, listed: options.map { ($0, label($0)) }, otherLabel: translated(placeholder))
  }

  /// A menu that picks one of `options`, or none. `placeholder` comes first in it, and stands for nil.
  public func choice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option?>, from options: some Sequence<Option>,
    placeholder: String = "None", label: (Option) -> String = { "\($0)" }
  ) -> FormField<Option?, ChoiceRow> {
    let none: String = translated(placeholder)
    // If the model holds a value that is not among the options, the menu shows that value's label, so that it
    // is not mistaken for nil.
    return menuField(
      title, path, listed: [(nil, none)] + options.map { ($0, label($0)) },
      otherLabel: model[keyPath: path].map(label) ?? none)
  }

  /// A few options side by side, of which one is chosen. While the model holds none of them, none is.
  public func segmentedChoice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option>, from options: some Sequence<Option>,
    label: (Option) -> String = { "\($0)" }
  ) -> FormField<Option, SegmentedChoiceRow> {
    segmentedField(title, path, listed: options.map { ($0, label($0)) })
  }

  /// A few options side by side, of which none is chosen while the model holds nil.
  public func segmentedChoice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option?>, from options: some Sequence<Option>,
    label: (Option) -> String = { "\($0)" }
  ) -> FormField<Option?, SegmentedChoiceRow> {
    segmentedField(title, path, listed: options.map { ($0, label($0)) })
  }

  /// Options of which any number can be chosen. Members of the set that are not on offer stay in it.
  public func multipleChoice<Option: Hashable>(
    _ title: String, _ path: WritableKeyPath<Model, Set<Option>>, from options: some Sequence<Option>,
    label: (Option) -> String = { "\($0)" }
  ) -> FormField<Set<Option>, MultipleChoiceRow> {
    let values = Array(options)
    let labels: [String] = values.map(label)
    return field(title, path) { link in
      let shown: () -> Set<Int> = { Set(values.indices.filter { link.value.contains(values[$0]) }) }
      let control: FormControl<Set<Int>> = link.control(showing: shown) { indices, row in
        let chosen: [Option] = indices.filter(values.indices.contains).map { values[$0] }
        row.store(row.storedValue.subtracting(values).union(chosen))
      }
      return MultipleChoiceRow(control: control, options: labels) { index, isChosen in
        link.editValue {
          $0.store(
            isChosen ? $0.storedValue.union([values[index]]) : $0.storedValue.subtracting([values[index]]))
        }
      }
    }
  }

  private func translated(_ placeholder: String) -> String {
    driver.settings.conventions.messages.translating(placeholder, ifDefaultOf: \.noValue)
  }

  private func menuField<Value: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, listed: [(value: Value, label: String)],
    otherLabel: String
  ) -> FormField<Value, ChoiceRow> {
    field(title, path) { link in
      let chosen: Int? = listed.firstIndex { $0.value == link.value }
      let all: [(value: Value, label: String)] = chosen == nil ? [(link.value, otherLabel)] + listed : listed
      let control: FormControl<Int> = link.control(
        showing: { chosen ?? 0 }, write: { if all.indices.contains($0) { $1.store(all[$0].value) } })
      return ChoiceRow(control: control, options: all.map(\.label))
    }
  }

  private func segmentedField<Value: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, listed: [(value: Value, label: String)]
  ) -> FormField<Value, SegmentedChoiceRow> {
    field(title, path) { link in
      let chosen: Int? = listed.firstIndex { $0.value == link.value }
      let control: FormControl<Int?> = link.control(
        showing: { chosen },
        write: { index, row in
          if let index, listed.indices.contains(index) { row.store(listed[index].value) }
        })
      return SegmentedChoiceRow(control: control, options: listed.map(\.label))
    }
  }
}
