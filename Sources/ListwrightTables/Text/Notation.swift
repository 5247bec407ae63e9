import Foundation
import ListwrightForms

/// How a table reads and writes numbers, money and dates, and what it says. A change makes a new one.
final class Notation {
  let locale: Locale
  let strings: ListStrings
  let forms: FormConventions
  private let timeZone: TimeZone
  /// It takes a while to make, so it waits until a column needs it.
  private(set) lazy var dates: DateText = DateText(locale: locale, timeZone: timeZone)

  init(locale: Locale, timeZone: TimeZone, strings: ListStrings) {
    (self.locale, self.timeZone, self.strings) = (locale, timeZone, strings)
    forms = FormConventions(
      locale: locale, calendar: locale.calendar, timeZone: timeZone, messages: strings.forms)
  }
}

/// Why some cells cannot be changed, as a sentence for the user.
struct CellFault: Error {
  let message: String

  init(_ message: String) { self.message = message }
}
