import Foundation

extension ListForm {
  /// A field for a number, typed as the form's locale writes it.
  ///
  /// Text that is empty or is no number stays in the field and is an error, while the model keeps the last
  /// number that could be read. `unreadable` replaces the form's ``messages`` for that.
  public func number<Number: FormNumber>(
    _ title: String, _ path: WritableKeyPath<Model, Number>, placeholder: String = "",
    unreadable: String? = nil
  ) -> FormField<Number, FieldRow> {
    numberField(title, path, placeholder, .plain(driver.settings.conventions, unreadable), as: .required)
  }

  /// A field for an optional number, typed as the form's locale writes it.
  ///
  /// An empty field is nil. Text that is no number stays in the field and is an error, while the model keeps what it
  /// held. `unreadable` replaces the form's ``messages`` for that.
  public func number<Number: FormNumber>(
    _ title: String, _ path: WritableKeyPath<Model, Number?>, placeholder: String = "",
    unreadable: String? = nil
  ) -> FormField<Number?, FieldRow> {
    numberField(title, path, placeholder, .plain(driver.settings.conventions, unreadable), as: .optional)
  }

  /// A field for an amount of money in the currency with the ISO 4217 `code`.
  ///
  /// ```swift
  /// form.currency("Tip", \.tip, code: "USD").range(min: 0)
  /// ```
  ///
  /// It reads what a number field does, with the currency's symbol or code on either side and in any case. Another
  /// currency's symbol is an error, and so are more decimals than the currency has: nothing is rounded.
  /// A code that Foundation does not know gets two decimals and a diagnostic.
  public func currency(
    _ title: String, _ path: WritableKeyPath<Model, Decimal>, code: String, placeholder: String = ""
  ) -> FormField<Decimal, FieldRow> {
    currencyField(title, path, code, placeholder, as: .required)
  }

  /// A field for an optional amount of money. Only an empty field is nil.
  public func currency(
    _ title: String, _ path: WritableKeyPath<Model, Decimal?>, code: String, placeholder: String = ""
  ) -> FormField<Decimal?, FieldRow> {
    currencyField(title, path, code, placeholder, as: .optional)
  }

  private func currencyField<Value>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, _ code: String, _ placeholder: String,
    as optionality: Optionality<Value, Decimal>
  ) -> FormField<Value, FieldRow> {
    let style: CurrencyStyle = driver.settings.conventions.currency(code)
    let notation = NumberNotation(parse: style.parse, format: style.format, unit: style.symbol)
    // The rule is for an amount that the app has set, which shows as it is.
    return numberField(title, path, placeholder, notation, as: optionality)
      .adding { value, _ in optionality.unwrap(value).flatMap(style.errorMessage) }
      .modified { $0.traits.setupDiagnostic = style.setupDiagnostic }
  }

  private func numberField<Value, Number: FormNumber>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, _ placeholder: String,
    _ notation: NumberNotation<Number>, as optionality: Optionality<Value, Number>
  ) -> FormField<Value, FieldRow> {
    func enter(_ text: String, in row: ValueLink<Value>) {
      let reading: NumberReading<Number> = notation.parse(text)
      let new: Value? = reading.errorMessage == nil ? optionality.wrap(reading.number) : nil
      // The number is compared as text, so that NaN equals itself. If the model changes it, as by clamping it,
      // the two differ. The draft is then dropped, and the field shows the model's number.
      let expected: String? = optionality.unwrap(new ?? row.storedValue)?.description
      if let new { row.store(new) }
      let problem: String? = reading.errorMessage ?? (new == nil ? row.messages.missingNumber : nil)
      row.keep(
        Draft(text: text, fingerprint: expected, errorMessage: problem.map { notation.unreadable ?? $0 }))
    }

    var field: FormField<Value, FieldRow> = field(title, path) { link in
      let control: FormControl<String> = link.control(
        showing: { link.draft?.text ?? optionality.unwrap(link.value).map(notation.format) ?? "" },
        write: { enter($0, in: $1) })
      return FieldRow(
        control: control, placeholder: placeholder, kind: Number.isWhole ? .wholeNumber : .number,
        unit: notation.unit)
    }
    field.traits.takesTyping = true
    field.source.fingerprint = { optionality.unwrap($0)?.description }
    field.source.notes = driver.describer.notes
    return field
  }
}

/// How one field reads and writes its number.
private struct NumberNotation<Number: FormNumber> {
  let parse: (String) -> NumberReading<Number>
  let format: (Number) -> String
  var unit: String?
  /// The app's message for any text that cannot be read.
  var unreadable: String?

  static func plain(_ conventions: FormConventions, _ unreadable: String?) -> NumberNotation {
    NumberNotation(
      parse: { conventions.numbers.parse($0) }, format: { conventions.numbers.format($0) },
      unreadable: unreadable)
  }
}
