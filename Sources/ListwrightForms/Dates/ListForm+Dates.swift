import Foundation

extension ListForm {
  /// A picker for a day, a time or both, in the form's locale, ``calendar`` and ``timeZone``.
  ///
  /// ```swift
  /// form.date("Arrival", \.arrival, parts: .dayAndTime, in: firstDay...lastDay)
  /// ```
  ///
  /// The user can choose only within `range`. A date outside it stays in the model and is an error. Ends beyond
  /// `Date.distantPast` and `Date.distantFuture` count as those.
  ///
  /// The comparison is only as fine as the row: for a row that shows a day, any time today is within a range that
  /// starts now.
  public func date(
    _ title: String, _ path: WritableKeyPath<Model, Date>, parts: DateParts = .day,
    in range: ClosedRange<Date> = Date.distantPast...Date.distantFuture
  ) -> FormField<Date, DateRow> {
    dateField(title, path, parts, range, as: .required)
  }

  /// A picker for an optional date, which the user can clear.
  public func date(
    _ title: String, _ path: WritableKeyPath<Model, Date?>, parts: DateParts = .day,
    in range: ClosedRange<Date> = Date.distantPast...Date.distantFuture
  ) -> FormField<Date?, DateRow> {
    dateField(title, path, parts, range, as: .optional)
  }

  private func dateField<Value>(
    _ title: String, _ path: WritableKeyPath<Model, Value>, _ parts: DateParts, _ range: ClosedRange<Date>,
    as optionality: Optionality<Value, Date>
  ) -> FormField<Value, DateRow> {
    // `Date` lets a range have NaN for an end.
    let hasNaN: Bool = [range.lowerBound, range.upperBound].contains {
      $0.timeIntervalSinceReferenceDate.isNaN
    }
    let style = DateStyle(
      parts: parts, range: hasNaN ? DateStyle.limits : range.clamped(to: DateStyle.limits),
      calendar: driver.settings.conventions.calendar)
    var field: FormField<Value, DateRow> = field(title, path) { link in
      let control: FormControl<Date?> = link.control(
        showing: { optionality.unwrap(link.value).flatMap(DateStyle.usable) },
        write: { date, row in
          guard date?.timeIntervalSinceReferenceDate.isNaN != true,
            let new = optionality.wrap(date.map(style.clamp))
          else { return }
          row.store(new)
        })
      return DateRow(control: control, canClear: optionality.allowsNil, style: style)
    }
    if hasNaN {
      field.traits.setupDiagnostic = ListDiagnostic(
        cause: "An end of the date's range is NaN, so any date can be chosen.", fix: "Give two real dates.")
    }
    return field.adding { value, conventions in
      optionality.unwrap(value).flatMap { style.errorMessage(for: $0, messages: conventions.messages) }
    }
  }
}
