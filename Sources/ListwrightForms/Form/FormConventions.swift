import Foundation

/// How a form reads and writes numbers, money and dates, and what it says. A change makes a new one.
package final class FormConventions {
  let locale: Locale
  /// It has the form's locale and time zone.
  let calendar: Calendar
  let messages: FormMessages

  /// These take a while to make, so each waits until a row needs it.
  package private(set) lazy var numbers: NumberStyle = NumberStyle(locale, messages: messages)
  private var currencies: [String: CurrencyStyle] = [:]

  package init(locale: Locale, calendar: Calendar, timeZone: TimeZone, messages: FormMessages) {
    var local: Calendar = calendar
    (local.locale, local.timeZone) = (locale, timeZone)
    (self.locale, self.calendar, self.messages) = (locale, local, messages)
  }

  package func currency(_ code: String) -> CurrencyStyle {
    if let known = currencies[code] { return known }
    let style = CurrencyStyle(code: code, locale: locale, messages: messages)
    currencies[code] = style
    return style
  }

  func replacing(calendar: Calendar? = nil, timeZone: TimeZone? = nil, messages: FormMessages? = nil)
    -> FormConventions
  {
    FormConventions(
      locale: locale, calendar: calendar ?? self.calendar, timeZone: timeZone ?? self.calendar.timeZone,
      messages: messages ?? self.messages)
  }
}

/// What every row takes from its form.
struct FormSettings {
  let isEnabled: Bool
  let conventions: FormConventions
}
