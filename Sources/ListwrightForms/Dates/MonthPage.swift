import Foundation

/// One month of a date row's calendar, for a host whose own picker knows only the Gregorian one.
package struct MonthPage {
  package struct Day {
    /// The day's number.
    package let label: String
    /// The whole date in words.
    package let name: String
    /// The day's start.
    package let date: Date
    package let isEnabled: Bool
  }

  /// The day that the keys have reached. It is always one that the row allows, and its month is the one that shows.
  package private(set) var cursor: Date
  private let style: DateStyle

  package init(_ row: DateRow) {
    style = DateStyle(parts: .day, range: row.range, calendar: row.calendar)
    cursor = row.startingDate
  }

  package var title: String { cursor.formatted(style.emptyFormat.year().month(.wide)) }

  /// The initials of the days of the week, from the one that starts it.
  package var weekdays: [String] {
    let initials: [String] = style.calendar.veryShortStandaloneWeekdaySymbols
    return initials.indices.map { initials[($0 + style.calendar.firstWeekday - 1) % initials.count] }
  }

  /// The days of the month, after a nil for each place in its first week that belongs to the month before.
  package var days: [Day?] {
    let calendar: Calendar = style.calendar
    guard let month = calendar.dateInterval(of: .month, for: cursor) else { return [] }
    let blanks: Int = (calendar.component(.weekday, from: month.start) - calendar.firstWeekday + 7) % 7
    let starts: [Date] = (0..<31).compactMap { calendar.date(byAdding: .day, value: $0, to: month.start) }
      .map(calendar.startOfDay).filter { $0 < month.end }
    return Array(repeating: nil, count: blanks)
      + starts.map {
        Day(
          label: calendar.component(.day, from: $0).formatted(.number.locale(style.emptyFormat.locale)),
          name: $0.formatted(style.emptyFormat.year().month(.wide).day().weekday(.wide)), date: $0,
          isEnabled: style.allows($0))
      }
  }

  package func isSameDay(_ day: Day, as date: Date?) -> Bool {
    date.map { style.calendar.isDate($0, inSameDayAs: day.date) } ?? false
  }

  /// Moves the cursor, and stops at the ends of the row's range.
  package mutating func move(by count: Int, _ unit: Calendar.Component) {
    cursor = style.clamp(style.calendar.date(byAdding: unit, value: count, to: cursor) ?? cursor)
  }

  /// Whether such a move would reach another month.
  package func canTurn(by count: Int, _ unit: Calendar.Component) -> Bool {
    var turned: MonthPage = self
    turned.move(by: count, unit)
    return !style.calendar.isDate(turned.cursor, equalTo: cursor, toGranularity: .month)
  }
}
