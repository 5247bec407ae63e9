import Foundation

extension ListForm {
  /// A field for a number, typed as the form's locale writes it.
  ///
  /// Text that is empty or is no number stays in the field and is an error, while the model keeps the last
  /// number that could be read. `unreadable` replaces the form's ``messages`` for that.
  ///
  /// The digits can be of any script. The field refuses exponents, units, currency signs, text of more than 400
  /// characters, and a space beside a separator or among the decimals.
  ///
  /// | Typed | English (US) | German | French |
  /// |---|---|---|---|
  /// | `1,234.5` or `1.234,5` | 1234.5 | 1234.5 | 1234.5 |
  /// | `1,234` | 1234 | 1.234 | 1.234 |
  /// | `1.234` | 1.234 | 1234 | Error: it could mean 1,234 or 1234 |
  /// | `1.5` | 1.5 | Error: it could mean 1,5 or 15 | 1.5 |
  /// | `- 1 234` or `-1'234` | −1234 | −1234 | −1234 |
  /// | `12 5` | Error: it is not grouped in thousands | The same error | The same error |
  /// | `100, 200` or `3.5 10` | Error: it is two numbers | The same error | The same error |
  /// | `100 200` | Error: it may be two numbers | The same error | 100200 |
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
  ///
  /// A symbol means what it means in the form's locale. So `¥500` is not yuan in Japan, and `$5` is not US dollars in
  /// Canada, unless the code stands there too, as in `$5 USD`. Peru's `S/.50` is 50, India's `Rs.500` is 500, and the
  /// Swiss `CHF –.50` is 0.5. Where a dash may be a zero or a minus, as in `-,50 €`, the field asks for the zero.
  ///
  /// An amount in brackets is negative, and the number of decimals is the currency's own.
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
