extension ListForm {
  /// A field for one line of text. With the kind `.secure`, the text is hidden.
  public func text(
    _ title: String, _ path: WritableKeyPath<Model, String>, placeholder: String = "",
    kind: FieldRow.Kind = .text
  ) -> FormField<String, FieldRow> {
    field(title, path) { FieldRow(control: $0, placeholder: placeholder, kind: kind) }
  }

  /// A field for optional text. An empty field is nil.
  public func text(
    _ title: String, _ path: WritableKeyPath<Model, String?>, placeholder: String = "",
    kind: FieldRow.Kind = .text
  ) -> FormField<String, FieldRow> {
    field(
      title, id: path, read: { self.model[keyPath: path] ?? "" },
      write: { self.model[keyPath: path] = $0.isEmpty ? nil : $0 },
      content: { FieldRow(control: $0, placeholder: placeholder, kind: kind) })
  }

  /// A field for a number, typed as the form's locale writes it.
  ///
  /// Text that is empty or is no number stays in the field and is an error, while the model keeps the last
  /// number that could be read. `unreadable` replaces the messages for that, which are in English.
  public func number<Number: FormNumber>(
    _ title: String, _ path: WritableKeyPath<Model, Number>, placeholder: String = "",
    unreadable: String? = nil
  ) -> FormField<Number, FieldRow> {
    numberField(title, path, placeholder, unreadable, number: { $0 }, value: { $0 })
  }

  /// A field for an optional number, typed as the form's locale writes it.
  ///
  /// An empty field is nil. So is text that is no number, which stays in the field and is an error.
  /// `unreadable` replaces the messages for that, which are in English.
  public func number<Number: FormNumber>(
    _ title: String, _ path: WritableKeyPath<Model, Number?>, placeholder: String = "",
    unreadable: String? = nil
  ) -> FormField<Number?, FieldRow> {
    numberField(title, path, placeholder, unreadable, number: { $0 }, value: { .some($0) })
  }

  /// A field for a number, optional or not. `number` reads the number from a model value. `value` returns the
  /// model value to store for a number or for nil, or returns nil if the model cannot hold that.
  private func numberField<Value, Number: FormNumber>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, _ placeholder: String, _ unreadable: String?,
    number: @escaping (Value) -> Number?, value: @escaping (Number?) -> Value?
  ) -> FormField<Value, FieldRow> {
    // The model's number is compared as text, so that NaN equals itself.
    func storedText() -> String? { number(model[keyPath: path])?.description }

    func enter(_ text: String, in id: AnyHashable) {
      let reading: NumberReading<Number> = numbers.parse(text)
      let new: Value? = value(reading.number)
      if let new { model[keyPath: path] = new }
      let errorMessage: String? = reading.errorMessage ?? (new == nil ? "Enter a number." : nil)
      // If the model changes the number, as by clamping it, it no longer matches `expected`. The draft is
      // then dropped, and the field shows the model's number.
      let expected: String? = new == nil ? storedText() : reading.number?.description
      driver.edits.setDraft(
        EditLog.Draft(text: text, modelValue: expected, errorMessage: errorMessage), for: id)
    }

    var field: FormField<Value, FieldRow> = field(title, path) { [self] control in
      let id: AnyHashable = control.link.id
      let text: String? =
        driver.edits.draft(id, for: storedText())?.text ?? number(control.value).map(numbers.format)
      return FieldRow(
        control: control.replacingValue(with: text ?? "") { enter($0, in: id) }, placeholder: placeholder,
        kind: Number.isWhole ? .wholeNumber : .number)
    }
    field.parseError = { [driver] in
      driver.edits.draft($0, for: storedText())?.errorMessage.map { unreadable ?? $0 }
    }
    return field
  }
}
