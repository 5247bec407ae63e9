import Foundation

/// A row with a day, a time, or both.
public struct DateRow: ControlContent, CustomStringConvertible {
  /// The title and the date. What a cell sends is kept within `range`. Nil is ignored unless `canClear` is true.
  public let control: FormControl<Date?>
  /// Whether the model can hold no date.
  public let canClear: Bool

  let style: DateStyle

  /// What the user changes.
  public var parts: DateParts { style.parts }
  /// The earliest and the latest date.
  public var range: ClosedRange<Date> { style.range }
  /// The form's calendar, with its locale and its time zone.
  public var calendar: Calendar { style.calendar }

  /// The date as the form's locale writes it, or the form's word for none.
  public var label: String { control.value.map { style.format($0) } ?? control.messages.noValue }

  /// Where a picker starts: the date, or without one the present, brought within `range`.
  package var startingDate: Date { style.clamp(control.value ?? style.present) }

  /// Whether the row has no date, or one that its range allows.
  package var isInRange: Bool { control.value.map(style.allows) ?? true }

  /// The title, the date and any error.
  public var description: String { control.summary(value: label) }
}

// For a host that builds its picker from plain controls. Each change starts from the date that the model holds at
// that moment, so that keys which arrive within one frame add up.
extension DateRow {
  /// The day alone, or the form's word for none.
  package var dayLabel: String {
    control.value.map { style.format($0, parts: .day) } ?? control.messages.noValue
  }

  /// The hours of a day, as the locale writes them.
  package var hourLabels: [String] {
    var format: Date.FormatStyle = style.emptyFormat.hour()
    format.timeZone = .gmt
    return (0..<24).map { Date(timeIntervalSinceReferenceDate: Double($0) * 3_600).formatted(format) }
  }

  /// The minutes of an hour, in the locale's digits.
  package var minuteLabels: [String] {
    (0..<60).map { $0.formatted(.number.precision(.integerLength(2)).locale(style.emptyFormat.locale)) }
  }

  /// Chooses the day on which `day` falls, and keeps the time.
  @MainActor package func choose(day: Date) {
    change { date, _ in
      let time: DateComponents = calendar.dateComponents([.hour, .minute, .second], from: date)
      return setting(hour: time.hour ?? 0, minute: time.minute ?? 0, second: time.second ?? 0, on: day)
    }
  }

  /// Chooses the hour or the minute, and keeps the rest. An hour that the clocks skip becomes the next one.
  @MainActor package func choose(hour: Int? = nil, minute: Int? = nil) {
    change { date, _ in
      setting(
        hour: hour ?? calendar.component(.hour, from: date),
        minute: minute ?? calendar.component(.minute, from: date), second: 0, on: date)
    }
  }

  /// Moves the date by some days. Without a date, it chooses the one that a picker starts at.
  @MainActor package func step(days: Int) {
    change { date, isHeld in isHeld ? calendar.date(byAdding: .day, value: days, to: date) : date }
  }

  private func setting(hour: Int, minute: Int, second: Int, on day: Date) -> Date? {
    // Adding to the day's start cannot leave the day, as searching for a time that the clocks skip can.
    let start: Date = calendar.startOfDay(for: day)
    let plain: Date = start + Double(hour * 3_600 + minute * 60 + second)
    let shift: Int =
      calendar.timeZone.secondsFromGMT(for: plain) - calendar.timeZone.secondsFromGMT(for: start)
    let offset: Int = calendar.component(.hour, from: start) * 3_600 + shift
    let shifted: Date = plain - Double(offset)
    return calendar.component(.hour, from: shifted) == hour ? shifted : plain
  }

  @MainActor private func change(_ makeDate: (Date, _ isHeld: Bool) -> Date?) {
    link.edit { row in
      let held: Date? = (row as? ValueLink<Date>)?.storedValue ?? (row as? ValueLink<Date?>)?.storedValue
      guard let date = makeDate(style.clamp(held.flatMap(DateStyle.usable) ?? style.present), held != nil)
      else { return }
      control.write(date, row)
    }
  }
}
