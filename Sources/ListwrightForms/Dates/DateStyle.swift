import Foundation

/// The dates that one row can take, and how it writes them.
struct DateStyle {
  let parts: DateParts
  let range: ClosedRange<Date>
  let calendar: Calendar

  /// The dates that every calendar can count with.
  static var limits: ClosedRange<Date> { Date.distantPast...Date.distantFuture }

  /// The start of today, or of this minute if the row has a time.
  var present: Date { calendar.dateInterval(of: unit, for: .now)?.start ?? .now }

  private var unit: Calendar.Component { parts.hasTime ? .minute : .day }

  func clamp(_ date: Date) -> Date { range.clamping(date) }

  /// The date, unless it is one that no calendar can show, such as NaN.
  static func usable(_ date: Date) -> Date? {
    date.timeIntervalSinceReferenceDate.isFinite && limits.contains(date) ? date : nil
  }

  /// Whether a date is within the range, as far as the row shows it. So today passes a range that starts now.
  func allows(_ date: Date) -> Bool {
    Self.usable(date) != nil && calendar.isDate(date, equalTo: clamp(date), toGranularity: unit)
  }

  func format(_ date: Date, parts shown: DateParts? = nil) -> String {
    let shown: DateParts = shown ?? parts
    return date.formatted(
      Date.FormatStyle(
        date: shown.hasDay ? .abbreviated : .omitted, time: shown.hasTime ? .shortened : .omitted,
        locale: locale, calendar: calendar, timeZone: calendar.timeZone))
  }

  /// A format with no fields, to add some to.
  var emptyFormat: Date.FormatStyle {
    Date.FormatStyle(locale: locale, calendar: calendar, timeZone: calendar.timeZone)
  }

  func errorMessage(for date: Date, messages: FormMessages) -> String? {
    guard !allows(date) else { return nil }
    // A time alone does not explain a date that is on the wrong day.
    let isOnSameDay: Bool = Self.usable(date) != nil && calendar.isDate(date, inSameDayAs: clamp(date))
    let shown: DateParts = parts == .time && !isOnSameDay ? .dayAndTime : parts
    return messages.dateRange(
      range.lowerBound == .distantPast ? nil : format(range.lowerBound, parts: shown),
      range.upperBound == .distantFuture ? nil : format(range.upperBound, parts: shown))
  }

  private var locale: Locale { calendar.locale ?? .current }
}
