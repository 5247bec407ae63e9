extension ListForm {
  /// A field that picks one of many options by typing a part of its label.
  ///
  /// ```swift
  /// form.searchChoice("Country", \.country, from: countries, label: \.name)
  /// ```
  ///
  /// Text that is an option's label, or matches only one, chooses it. Return picks the best match. Any other text
  /// stays in the field and is an error, while the model keeps the last option that was chosen.
  public func searchChoice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option>, from options: some Sequence<Option>,
    placeholder: String = "", label: @escaping (Option) -> String = { "\($0)" }
  ) -> FormField<Option, SearchChoiceRow> {
    searchField(title, path, placeholder, SearchedOptions(Array(options), label, as: .required))
  }

  /// A field that picks one of many options, or none. The model holds nil while the text names no option.
  public func searchChoice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option?>, from options: some Sequence<Option>,
    placeholder: String = "", label: @escaping (Option) -> String = { "\($0)" }
  ) -> FormField<Option?, SearchChoiceRow> {
    searchField(title, path, placeholder, SearchedOptions(Array(options), label, as: .optional))
  }

  private func searchField<Value, Option>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, _ placeholder: String,
    _ options: SearchedOptions<Value, Option>
  ) -> FormField<Value, SearchChoiceRow> {
    var field: FormField<Value, SearchChoiceRow> = field(title, path) { link in
      let label: String? = options.label(of: link.value)
      return SearchChoiceRow(
        control: link.control(showing: { link.draft?.text ?? label ?? "" }, write: options.enter),
        placeholder: placeholder,
        search: { link.draft.map { options.matches(for: $0.text, in: link) } ?? [] },
        chooseBest: { options.matches(for: $0, in: link).first?.choose() })
    }
    field.isTyped = true
    field.source.fingerprint = options.label
    return field
  }
}

/// The options of one searching row, and what typing and picking do with them.
@MainActor
private struct SearchedOptions<Value, Option> {
  private let options: [Option]
  private let makeLabel: (Option) -> String
  private let optionality: Optionality<Value, Option>

  init(_ options: [Option], _ label: @escaping (Option) -> String, as optionality: Optionality<Value, Option>)
  {
    (self.options, makeLabel, self.optionality) = (options, label, optionality)
  }

  func label(of value: Value) -> String? { optionality.unwrap(value).map(makeLabel) }

  func enter(_ text: String, in row: ValueLink<Value>) {
    let search = OptionSearch(for: text, in: options.map(makeLabel))
    let new: Value? = optionality.wrap(search.named.map { options[$0] })
    let isRead: Bool = search.named != nil || (search.isBlank && new != nil)
    let draft = Draft(
      text: text, fingerprint: label(of: new ?? row.storedValue),
      errorMessage: isRead ? nil : row.messages.noOption, endsWithEditing: isRead)
    if let new { row.store(new) }
    row.driver?.edits.setDraft(draft, for: row.stateKey)
  }

  func matches(for text: String, in link: ValueLink<Value>) -> [SearchChoiceRow.Match] {
    let labels: [String] = options.map(makeLabel)
    return OptionSearch(for: text, in: labels).matches.map { index in
      SearchChoiceRow.Match(label: labels[index]) {
        link.editValue { row in
          if let new = optionality.wrap(options[index]) { row.store(new) }
          row.driver?.edits.setDraft(nil, for: row.stateKey)
        }
      }
    }
  }
}
