import Foundation
import ListwrightForms
import Testing

@testable import ListwrightTables

struct DateTextTests {
  private func read(_ text: String, _ locale: String, _ parts: DateParts = .dayAndTime) -> String {
    do {
      return try DateText(locale: Locale(identifier: locale), timeZone: .gmt)
        .date(
          from: text, parts: parts, replacing: Date(timeIntervalSince1970: 3600), messages: CellMessages()
        )
        .formatted(.iso8601)
    } catch {
      return error.message
    }
  }

  @Test(arguments: [
    ("3/5/2024", "en_US"), ("03/05/24", "en_US"), ("2024-03-05", "en_US"), ("5-Mar-24", "en_US"),
    ("Tuesday, March 5th, 2024", "en_US"), ("5 MARCH 2024", "de_DE"), ("5/3/2024", "en_GB"),
    ("5.3.2024", "en_GB"),
    ("5. März 2024", "de_DE"), ("5 mars 2024", "fr_FR"), ("mar, 5 de marzo de 2024", "es_ES"),
    ("2024年3月5日", "ja_JP"),
    ("2024. 3. 5.", "ko_KR"), ("٥/٣/٢٠٢٤", "ar_EG"), (" 5 марта 2024 г. ", "ru_RU"),
    ("3/5/2024 0:00", "en_US"),
    ("3/5/2024 12:00 AM", "en_US"), ("2024-03-05T02:00:00.000+02:00", "en_US"),
    ("2024-03-05T00:00:00Z", "de_DE"),
  ])
  func aDayIsReadAsPeopleWriteIt(text: String, locale: String) {
    #expect(read(text, locale) == "2024-03-05T00:00:00Z")
  }

  @Test(arguments: [
    "13/5/2024", "2/30/2024", "45356", "3/5", "soon", "3/5/2024 25:00", "3/5/2024 13:00 PM", "3/5/202",
    "3/5/2024 x", "",
    "March April 5 2024", "1/2/3/2024", "99999999999999999999/1/1", "3/5/2024 1:5",
  ])
  func whatIsNoDateGivesAnExample(text: String) {
    #expect(read(text, "en_US", .day) == "Enter a date, such as 12/31/2025.")
  }

  @Test(arguments: [("05.03.2024", "en_US"), ("05/03/2024", "de_DE"), ("05.03.24", "ja_JP")])
  func aForeignDateWithTwoReadingsIsRefused(text: String, locale: String) {
    #expect(read(text, locale).hasPrefix("The day and the month could be either way round."))
  }

  @Test func thePartThatIsNotShownStays() {
    #expect(read("3/5/2024", "en_US", .day) == "2024-03-05T01:00:00Z")
    for text in ["14:30", "2:30 p.m.", "14.30"] {
      #expect(read(text, "en_US", .time) == "1970-01-01T14:30:00Z")
    }
    #expect(read("2pm", "en_US", .time) == "1970-01-01T14:00:00Z")
  }

  /// Foundation's own formats are the oracle. A reading may be refused, but must never be another day.
  @Test func everyLocaleReadsItsOwnTextAndMisreadsNoneOfFoundations() {
    let date = Date(timeIntervalSince1970: 1_709_649_000)
    var (wrong, refused) = ([String](), 0)
    let names = Locale.availableIdentifiers.sorted()
    // These three write the day between the year and the month. The table reads that form as ISO 8601 does.
    for name in names where !["ky", "ug", "nqo"].contains(name.prefix { $0 != "_" }) {
      let text = DateText(locale: Locale(identifier: name), timeZone: .gmt)
      func read(_ written: String, _ parts: DateParts) -> Date? {
        try? text.date(from: written, parts: parts, replacing: date, messages: CellMessages())
      }
      if read(text.text(of: date, parts: .dayAndTime), .dayAndTime) != date { wrong.append(name) }
      for style: Date.FormatStyle.DateStyle in [.numeric, .abbreviated, .long] {
        for time: Date.FormatStyle.TimeStyle in [.omitted, .shortened] {
          let written = date.formatted(
            Date.FormatStyle(
              date: style, time: time, locale: Locale(identifier: name), calendar: text.calendar,
              timeZone: .gmt))
          let found = read(written, .day)
          if found == nil { refused += 1 } else if found != date { wrong.append("\(name) \(written)") }
        }
      }
    }
    #expect(wrong == [])
    #expect(refused < names.count * 6 / 20)
  }
}
