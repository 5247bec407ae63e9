import Foundation
import ListwrightForms
import ListwrightTesting
import Testing

@MainActor
struct DateTests {
  private struct Visit {
    var start: Date
    var end: Date?
  }

  private func moment(_ text: String) throws -> Date { try Date(text + ":00Z", strategy: .iso8601) }

  private func visit(
    _ start: Date, _ parts: DateParts = .dayAndTime,
    in range: ClosedRange<Date> = .distantPast ... .distantFuture,
    locale: String = "en_GB", zone: String = "UTC"
  ) throws -> (form: ListForm<Visit>, list: HeadlessList) {
    let shown = showing(Visit(start: start), locale: locale) { form in
      FormSection("s") {
        form.date("Start", \.start, parts: parts, in: range)
        form.date("End", \.end, parts: parts, in: range)
      }
    }
    shown.form.timeZone = try #require(TimeZone(identifier: zone))
    return shown
  }

  private func row(in list: HeadlessList) throws -> DateRow {
    try #require(list.visibleItems(DateRow.self).first)
  }

  @Test func aDateShowsInTheFormsLocaleCalendarAndTimeZone() throws {
    let (form, list) = try visit(moment("2030-03-31T23:30"), .day, locale: "de_DE")
    #expect(list.visibleItems(DateRow.self).map(\.description) == ["Start: 31. März 2030", "End: None"])
    form.timeZone = try #require(TimeZone(identifier: "Asia/Tokyo"))
    #expect(try row(in: list).label == "1. Apr. 2030")
    form.calendar = Calendar(identifier: .buddhist)
    #expect(try row(in: list).label.hasPrefix("1. Apr. 2573"))
  }

  @Test func aPickIsKeptInRangeAndOnlyAnOptionalDateIsCleared() throws {
    let range = try moment("2030-01-10T12:00")...moment("2030-01-20T12:00")
    let (form, list) = try visit(range.upperBound, in: range)
    for date in [.distantPast, nil, Date(timeIntervalSince1970: .nan)] {
      list.chooseDate(date, for: \Visit.start, in: "s")
    }
    list.chooseDate(.distantFuture, for: \Visit.end, in: "s")
    #expect(form.model.start == range.lowerBound && form.model.end == range.upperBound)
    list.chooseDate(nil, for: \Visit.end, in: "s")
    #expect(form.model.end == nil && form.isValid)
  }

  @Test func aDateOutOfRangeStaysAndIsAnErrorAsFarAsTheRowShowsIt() throws {
    let (form, list) = try visit(
      moment("2030-01-10T08:00"), .day, in: moment("2030-01-10T12:00") ... .distantFuture)
    #expect(form.isValid)
    for date in try [moment("2030-01-09T23:59"), Date(timeIntervalSince1970: .nan), .distantFuture + 1e18] {
      form.model.start = date
      #expect(form.errors.map(\.message) == ["Choose 10 Jan 2030 or later."])
      #expect(try MonthPage(row(in: list)).days.contains { $0?.isEnabled == true })
    }
  }

  @Test(arguments: [
    ("Europe/Berlin", "2030-03-30T08:15", "2030-03-31T07:15"),
    ("Europe/Berlin", "2030-03-30T01:30", "2030-03-31T01:30"),
    ("Europe/Berlin", "2030-10-26T21:30", "2030-10-27T22:30"),
    ("America/Havana", "2030-03-09T14:00", "2030-03-10T13:00"),
  ])
  func choosingADayKeepsTheTimeWhenTheClocksChange(zone: String, before: String, after: String) throws {
    let (form, list) = try visit(moment(before), zone: zone)
    try row(in: list).choose(day: moment(after))
    #expect(try form.model.start == moment(after))
  }

  @Test func changesWithinOneFrameAddUp() throws {
    let (form, list) = try visit(moment("2030-01-31T08:15"), zone: "Asia/Kolkata")
    let row = try row(in: list)
    row.step(days: 1)
    row.step(days: 1)
    row.choose(hour: 0)
    row.choose(minute: 5)
    #expect(try form.model.start == moment("2030-02-01T18:35"))
    #expect(row.hourLabels[13] == "13" && row.minuteLabels[5] == "05")
  }

  @Test func aMonthStartsOnTheLocalesWeekdayAndTurnsWithinTheRange() throws {
    let range = try moment("2030-01-10T12:00")...moment("2030-02-03T12:00")
    var page = try MonthPage(row(in: visit(range.lowerBound, in: range).list))
    #expect(page.title == "January 2030" && page.weekdays.joined() == "MTWTFSS")
    #expect(page.days.prefix(2).map { $0?.label } == [nil, "1"] && page.days.count == 32)
    #expect(page.days.first { $0?.isEnabled == true }??.label == "10")
    #expect(!page.canTurn(by: -1, .month) && page.canTurn(by: 1, .year))
    page.move(by: 1, .month)
    #expect(page.cursor == range.upperBound && page.days.count { $0?.isEnabled == true } == 3)
  }

  @Test(arguments: [Calendar.Identifier.hebrew, .persian, .islamicUmmAlQura, .coptic, .japanese])
  func everyCalendarsMonthsHaveAllTheirDays(identifier: Calendar.Identifier) throws {
    let (form, list) = try visit(moment("2030-01-10T12:00"), zone: "America/Santiago")
    form.calendar = Calendar(identifier: identifier)
    var page = try MonthPage(row(in: list))
    for _ in 0..<14 {
      let expected = try #require(form.calendar.range(of: .day, in: .month, for: page.cursor))
      #expect(page.days.compactMap { $0?.label } == expected.map(String.init))
      page.move(by: 1, .month)
    }
  }
}
