extension ListForm {
  /// A menu that picks one of `options`. While the model holds none of them, it shows `placeholder`, which by default
  /// is the form's `messages.noValue`. The row then has an error, unless the model holds empty text.
  ///
  /// In every kind of choice, the model keeps a value that is not among the options, and the form never sends it
  /// unseen. A record that came with a retired option can still be saved:
  ///
  /// | Row | Shows | Has an error |
  /// |---|---|---|
  /// | A segmented choice | No segment as chosen | Always |
  /// | A menu of a property that is not optional | Its `placeholder:` | Always |
  /// | A menu of an optional property, or a search | The value's label | If the row has held one of its options since the form began or was reset |
  /// | A multiple choice | The member, ticked, after the options. Members that another row offers are left to that row. | The same |
  public func choice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option>, from options: some Sequence<Option>,
    placeholder: String? = nil, label: (Option) -> String = { "\($0)" }
  ) -> FormField<Option, ChoiceRow> {
    let listed: [(value: Option, label: String)] = options.map { ($0, label($0)) }
    return menuField(
      title, path, listed: listed, otherLabel: placeholder ?? driver.settings.conventions.messages.noValue
    ).refusingAll(
      but: listed)
  }

  /// A menu that picks one of `options`, or none. `placeholder` comes first in it, and stands for nil.
  public func choice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option?>, from options: some Sequence<Option>,
    placeholder: String? = nil, label: (Option) -> String = { "\($0)" }
  ) -> FormField<Option?, ChoiceRow> {
    let none: String = placeholder ?? driver.settings.conventions.messages.noValue
    // If the model holds a value that is not among the options, the menu shows that value's label, so that it
    // is not mistaken for nil.
    let otherLabel: String = read(path).map(label) ?? none
    let listed: [(value: Option?, label: String)] = [(nil, none)] + options.map { ($0, label($0)) }
    return menuField(title, path, listed: listed, otherLabel: otherLabel).modified {
      $0.checks.standing = { value in
        OptionStanding(of: value, isOffered: listed.contains { $0.value == value }, label: otherLabel)
      }
    }
  }

  /// A few options side by side, of which one is chosen. While the model holds none of them, none is, and
  /// the row has an error unless the model holds empty text.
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
    .refusingAll(but: listed)
  }
}

extension FormField where Value: Equatable {
  /// Refuses a value that the row shows as no choice, unless it is none.
  fileprivate func refusingAll(but listed: [(value: Value, label: String)]) -> FormField {
    modified {
      $0.checks.controlError = { value, conventions in
        listed.contains { $0.value == value } || ValueComparison.isNothing(value)
          ? nil : conventions.messages.noOption
      }
    }
  }
}

extension ListForm {
  /// Options of which any number can be chosen.
  ///
  /// Members of the set that no row offers follow the options, ticked, so that the user sees them and can remove them.
  public func multipleChoice<Option: Hashable>(
    _ title: String, _ path: WritableKeyPath<Model, Set<Option>>, from options: some Sequence<Option>,
    label: (Option) -> String = { "\($0)" }
  ) -> FormField<Set<Option>, MultipleChoiceRow> {
    typealias Entry = (value: Option, label: String)
    let offered: [Entry] = options.map { ($0, label($0)) }
    let others: [Entry] = read(path).subtracting(offered.map(\.value)).map { ($0, label($0)) }
      .sorted { $0.label < $1.label }
    let notes: DescriptionNotes = driver.describer.notes
    notes.offeredMembers[path, default: []].formUnion(offered.map { AnyHashable($0.value) })
    // A later row may offer some of the others, so this is known only once the whole form has been described.
    let strays: () -> [Entry] = { others.filter { notes.offeredMembers[path]?.contains($0.value) != true } }

    var field: FormField<Set<Option>, MultipleChoiceRow> = field(title, path) { link in
      let values: () -> [Option] = { (offered + strays()).map(\.value) }
      let control: FormControl<Set<Int>> = link.control(
        showing: { Set(values().enumerated().filter { link.value.contains($1) }.map(\.offset)) },
        write: { indices, row in
          let shown: [Option] = values()
          let chosen: [Option] = indices.filter(shown.indices.contains).map { shown[$0] }
          row.store(row.storedValue.subtracting(shown).union(chosen))
        })
      return MultipleChoiceRow(
        control: control, labels: { (offered + strays()).map(\.label) },
        change: { index, isChosen in
          let member: [Option] = [values()[index]]
          link.editValue {
            $0.store(isChosen ? $0.storedValue.union(member) : $0.storedValue.subtracting(member))
          }
        })
    }
    field.checks.standing = { members in
      strays().first { members.contains($0.value) }.map { .notOffered(label: $0.label) }
        ?? (members.isEmpty ? .empty : .offered)
    }
    return field
  }
}
