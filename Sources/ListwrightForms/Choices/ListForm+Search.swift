extension ListForm {
  /// A field that picks one of many options by typing a part of its label.
  ///
  /// ```swift
  /// form.searchChoice("Country", \.country, from: countries, label: \.name)
  /// ```
  ///
  /// Text that is an option's label, or starts the words of only one, chooses it. Return picks the best match.
  /// Any other text stays in the field and is an error, while the model keeps the last option that was chosen.
  ///
  /// An option matches if its label has every word that was typed, whatever the case and the accents, and the best five
  /// show. A press that completes the text does not also submit the form, so that nobody who types “Niger” sends
  /// Nigeria unseen. A second Return submits, and so does a button from a second later.
  public func searchChoice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option>, from options: some Sequence<Option>,
    placeholder: String = "", label: @escaping (Option) -> String = { "\($0)" }
  ) -> FormField<Option, SearchChoiceRow> {
    searchField(title, path, placeholder, SearchedOptions(Array(options), label, as: .required))
  }

  /// A field that picks one of many options, or none. Only an empty field is nil.
  public func searchChoice<Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Option?>, from options: some Sequence<Option>,
    placeholder: String = "", label: @escaping (Option) -> String = { "\($0)" }
  ) -> FormField<Option?, SearchChoiceRow> {
    searchField(title, path, placeholder, SearchedOptions(Array(options), label, as: .optional))
  }

  private func searchField<Value, Option: Equatable>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, _ placeholder: String,
    _ options: SearchedOptions<Value, Option>
  ) -> FormField<Value, SearchChoiceRow> {
    var field: FormField<Value, SearchChoiceRow> = field(title, path) { link in
      let label: String? = options.label(of: link.value)
      return SearchChoiceRow(
        control: link.control(showing: { link.draft?.text ?? label ?? "" }, write: options.enter),
        placeholder: placeholder,
        search: { link.draft.map { options.matches(for: $0.text, in: link) } ?? [] },
        chooseBest: { options.chooseBest(for: $0, in: link) })
    }
    field.traits.takesTyping = true
    field.source.fingerprint = options.label
    field.source.notes = driver.describer.notes
    field.checks.standing = options.standing
    return field
  }
}

/// The options of one searching row, and what typing and picking do with them.
@MainActor
private struct SearchedOptions<Value, Option: Equatable> {
  private struct Displaced {
    let value: Value
  }

  private let options: [Option]
  private let makeLabel: (Option) -> String
  private let optionality: Optionality<Value, Option>

  init(_ options: [Option], _ label: @escaping (Option) -> String, as optionality: Optionality<Value, Option>)
  {
    (self.options, makeLabel, self.optionality) = (options, label, optionality)
  }

  func label(of value: Value) -> String? { optionality.unwrap(value).map(makeLabel) }

  func standing(of value: Value) -> OptionStanding {
    guard let option = optionality.unwrap(value) else { return .empty }
    return OptionStanding(of: option, isOffered: options.contains(option), label: makeLabel(option))
  }

  func enter(_ text: String, in row: ValueLink<Value>) {
    let search = OptionSearch(for: text, in: options.map(makeLabel))
    let read: Value? =
      search.only != nil || search.isBlank ? optionality.wrap(search.only.map { options[$0] }) : nil
    // On the way to "Sudan", "S" may have chosen Spain. That must not outlast the text that chose it.
    let displaced: Displaced? = row.draft?.displaced as? Displaced
    let new: Value? = read ?? displaced?.value
    var draft = Draft(
      text: text, fingerprint: label(of: new ?? row.storedValue),
      errorMessage: read == nil ? row.messages.noOption : nil, endsWithEditing: read != nil)
    if search.only != search.named { draft.displaced = displaced ?? Displaced(value: row.storedValue) }
    if let new { row.store(new) }
    row.keep(draft)
  }

  func matches(for text: String, in link: ValueLink<Value>) -> [SearchChoiceRow.Match] {
    let labels: [String] = options.map(makeLabel)
    return OptionSearch(for: text, in: labels).matches.map { index in
      SearchChoiceRow.Match(label: labels[index]) { choose(index, in: link) }
    }
  }

  /// Picks the best match, and returns whether that completed the text, which did not name it.
  func chooseBest(for text: String, in link: ValueLink<Value>) -> Bool {
    let search = OptionSearch(for: text, in: options.map(makeLabel))
    guard let index = search.best else { return false }
    choose(index, in: link)
    return index != search.named
  }

  private func choose(_ index: Int, in link: ValueLink<Value>) {
    link.editValue { row in
      if let new = optionality.wrap(options[index]) { row.store(new) }
      row.keep(nil)
    }
  }
}
