import Foundation
import ListwrightForms

/// Reads and writes Gregorian dates as spreadsheets exchange them. It never guesses between two readings.
///
/// Foundation's parsers need the exact pattern, or else they guess: they read 13/05/2024 as January 2025.
struct DateText {
  private enum Token: Equatable {
    case number(Int, digits: Int)
    case word(String)
    case mark(Character)
  }

  private struct Time {
    var hour: Int = 0
    var minute: Int = 0
    var second: Double = 0
    var zone: TimeZone?
  }

  let calendar: Calendar
  /// The order in which the locale writes the year, the month and the day.
  private let order: [Calendar.Component]
  private let separator: Character
  private let locale: Locale
  /// The numbers of the months, by their folded names in the locale and in English.
  private let months: [String: Int]
  /// The hours that each name for a half of the day adds.
  private let halves: [String: Int]
  /// The names of the weekdays, and the other words that the locale puts in a date.
  private let fillers: Set<String>

  init(locale: Locale, timeZone: TimeZone) {
    var calendar = Calendar(identifier: .gregorian)
    (calendar.locale, calendar.timeZone) = (locale, timeZone)
    (self.calendar, self.locale) = (calendar, locale)
    let sample =
      calendar.date(from: DateComponents(year: 2033, month: 11, day: 22, hour: 4, minute: 5)) ?? .now
    func written(_ style: Date.FormatStyle.DateStyle) -> [Token] {
      Self.tokens(
        in: sample.formatted(
          Date.FormatStyle(
            date: style, time: .shortened, locale: locale, calendar: calendar, timeZone: timeZone)))
    }
    let numeric = written(.numeric)
    let names: [Int: Calendar.Component] = [2033: .year, 33: .year, 11: .month, 22: .day]
    let found: [Calendar.Component] = numeric.compactMap {
      if case .number(let value, _) = $0 { names[value] } else { nil }
    }
    let isUsual = [[.year, .month, .day], [.day, .month, .year], [.month, .day, .year]].contains(found)
    order = isUsual ? found : [.year, .month, .day]
    separator = isUsual ? "/-.".first { numeric.contains(.mark($0)) } ?? "/" : "-"

    var english = Calendar(identifier: .gregorian)
    english.locale = Locale(identifier: "en_US")
    var (months, halves, fillers) = (
      ["sept": 9], ["am": 0, "pm": 12], Set(["t", "at", "of", "st", "nd", "rd", "th"])
    )
    for names in [english, calendar] {
      // Beside a day, a month's name may have a prefix or an ending.
      let inDates = (1...12).compactMap {
        names.date(from: DateComponents(year: 2033, month: $0, day: 15))?.formatted(
          Date.FormatStyle(date: .long, locale: names.locale ?? locale, calendar: names, timeZone: timeZone))
      }
      let lists = [
        inDates, names.monthSymbols, names.shortMonthSymbols, names.standaloneMonthSymbols,
        names.shortStandaloneMonthSymbols,
      ]
      for list in lists {
        let words = list.map { Self.words(in: Self.tokens(in: $0)) }
        // A word that several months have, as "de" in Catalan, names none of them.
        for (index, own) in words.enumerated() {
          for word in own {
            if words.count(where: { $0.contains(word) }) == 1 {
              months[word] = index + 1
            } else {
              fillers.insert(word)
              months[word] = nil
            }
          }
        }
      }
      fillers.formUnion(
        (names.weekdaySymbols + names.shortWeekdaySymbols).flatMap { Self.words(in: Self.tokens(in: $0)) })
      for (name, hours) in [(names.amSymbol, 0), (names.pmSymbol, 12)] {
        halves[Self.words(in: Self.tokens(in: name)).joined()] = hours
      }
    }
    fillers.formUnion(
      Self.words(in: numeric + written(.long)).filter { months[$0] == nil } + ["年", "月", "日", "년", "월", "일"])
    (self.months, self.halves, self.fillers) = (months, halves, fillers)
  }

  /// The date in digits, in the locale's order. A time has 24 hours, and seconds only if there are any.
  func text(of date: Date, parts: DateParts) -> String {
    guard Self.isUsable(date) else { return "" }
    let fields = calendar.dateComponents([.year, .month, .day, .hour, .minute, .second], from: date)
    func digits(_ field: Calendar.Component, padded: Bool = true) -> String {
      let text = String(fields.value(for: field) ?? 0)
      return String(repeating: "0", count: max(0, (field == .year ? 4 : padded ? 2 : 1) - text.utf8.count))
        + text
    }
    let day = order.map { digits($0, padded: order.first != .month) }.joined(separator: String(separator))
    let time = ([.hour, .minute] + (fields.second == 0 ? [] : [.second])).map { digits($0) }.joined(
      separator: ":")
    return parts.hasDay ? (parts.hasTime ? day + " " + time : day) : time
  }

  /// The date as a cell shows it, with the time as the locale writes that.
  func shownText(of date: Date, parts: DateParts) -> String {
    guard parts.hasTime, Self.isUsable(date) else { return text(of: date, parts: parts) }
    let time = date.formatted(
      Date.FormatStyle(time: .shortened, locale: locale, calendar: calendar, timeZone: calendar.timeZone))
    return parts.hasDay ? text(of: date, parts: .day) + " " + time : time
  }

  /// Reads a date. The part that the column does not show is taken from `old`, unless the text has it.
  func date(from text: String, parts: DateParts, replacing old: Date?, messages: CellMessages)
    throws(CellFault) -> Date
  {
    var example: String {
      self.text(
        of: calendar.date(from: DateComponents(year: 2025, month: 12, day: 31, hour: 14, minute: 30)) ?? .now,
        parts: parts)
    }
    var unreadable: CellFault {
      CellFault(parts.hasDay ? messages.notADate(example) : messages.notATime(example))
    }
    guard text.utf8.count <= 200 else { throw unreadable }
    var tokens = Self.tokens(in: text)
    let (old, time) = (
      old.flatMap { Self.isUsable($0) ? $0 : nil }, takeTime(from: &tokens, isAlone: !parts.hasDay)
    )
    var fields = calendar.dateComponents([.year, .month, .day], from: old ?? .now)
    if parts.hasDay || !Self.numbers(in: tokens).isEmpty {
      guard let (day, isAmbiguous) = day(in: tokens) else { throw unreadable }
      if isAmbiguous { throw CellFault(messages.dayOrMonth(example)) }
      fields = day
    } else if time == nil || !Self.words(in: tokens).allSatisfy(fillers.contains) {
      throw unreadable
    }
    var clock = time ?? Time()
    if time == nil, !parts.hasTime, let old {
      let kept = calendar.dateComponents([.hour, .minute, .second, .nanosecond], from: old)
      (clock.hour, clock.minute) = (kept.hour ?? 0, kept.minute ?? 0)
      clock.second = Double(kept.second ?? 0) + Double(kept.nanosecond ?? 0) / 1e9
    }
    var zoned = calendar
    if let zone = clock.zone { zoned.timeZone = zone }
    (fields.hour, fields.minute) = (clock.hour, clock.minute)
    guard clock.hour < 24, clock.minute < 60, clock.second < 60, let date = zoned.date(from: fields),
      case let check = zoned.dateComponents([.year, .month, .day], from: date),
      (check.year, check.month, check.day) == (fields.year, fields.month, fields.day)
    else { throw unreadable }
    return date + clock.second
  }

  /// Takes a time of day and its zone out of the tokens. One that cannot be is given an hour that no day has.
  ///
  /// - Parameter isAlone: Whether a time is expected without a day, so that it may be written as 14.30.
  private func takeTime(from tokens: inout [Token], isAlone: Bool) -> Time? {
    let half = tokens.lastIndex {
      if case .word(let word) = $0 {
        halves[word] != nil && (months[word] == nil || tokens.contains(.mark(":")))
      } else {
        false
      }
    }
    var added: Int?
    if let half, case .word(let word) = tokens.remove(at: half) { added = halves[word] }
    let mark: Token = .mark(":")
    // Some locales write 14.30, which is told from a date by what comes before it.
    if tokens.suffix(4).filter({ $0 == .mark(".") }).count < 2 || Self.words(in: tokens.suffix(5)).count == 1,
      tokens.dropLast().last == .mark("."), !tokens.contains(mark),
      Self.numbers(in: tokens).count >= (isAlone ? 2 : 4)
    {
      tokens[tokens.count - 2] = mark
    }
    guard let start = (tokens.firstIndex(of: mark) ?? (added == nil ? nil : half)).map({ $0 - 1 }),
      start >= 0,
      case .number(let hour, _) = tokens[start]
    else { return added == nil ? nil : Time(hour: 24) }
    var time = Time(hour: hour)
    var rest: ArraySlice<Token> = tokens[(start + 1)...]
    func take(after marks: [Token]) -> (value: Int, digits: Int)? {
      guard rest.first.map(marks.contains) == true,
        case .number(let value, let digits)? = rest.dropFirst().first
      else { return nil }
      rest = rest.dropFirst(2)
      return (value, digits)
    }
    if let minute = take(after: [mark]) { time.minute = minute.digits == 2 ? minute.value : 60 }
    if let second = take(after: [mark]) {
      let fraction = take(after: [.mark("."), .mark(",")]).map {
        Double($0.value) / pow(10, Double($0.digits))
      }
      time.second = Double(second.value) + (fraction ?? 0)
    }
    if ["z", "utc", "gmt"].contains(where: { rest.first == .word($0) }) {
      (time.zone, rest) = (.gmt, rest.dropFirst())
    }
    let sign = rest.first == .mark("-") ? -1 : 1
    if let offset = take(after: [.mark("+"), .mark("-")]) {
      let minutes =
        offset.digits > 2
        ? offset.value / 100 * 60 + offset.value % 100 : offset.value * 60 + (take(after: [mark])?.value ?? 0)
      time.zone = TimeZone(secondsFromGMT: sign * minutes * 60)
      if time.zone == nil { return Time(hour: 24) }
    }
    if let added { time.hour = hour <= 12 ? hour % 12 + added : 24 }
    tokens = Array(tokens[..<start] + rest)
    return time
  }

  private func day(in tokens: [Token]) -> (fields: DateComponents, isAmbiguous: Bool)? {
    let numbers = Self.numbers(in: tokens)
    let words = Self.words(in: tokens)
    guard words.allSatisfy({ months[$0] != nil || fillers.contains($0) }), !tokens.contains(.mark(":")),
      !tokens.contains(.mark("+"))
    else { return nil }
    var named = words.filter { months[$0] != nil && (numbers.count == 2 || !fillers.contains($0)) }
    // A weekday comes first, and may be spelt like a month, as "mar" is in Spanish.
    if named.count > 1, tokens.first == .word(named[0]), fillers.contains(named[0]) { named.removeFirst() }
    var (fields, order) = (DateComponents(), self.order)
    if numbers.first?.digits == 4 {
      order = [.year, .month, .day]
    } else if numbers.count == 2 {
      order = order.first == .year && numbers[1].digits < 4 && words.count > 1 ? order : [.day, .year]
    }
    if numbers.count == 2 {
      (order, fields.month) = (order.filter { $0 != .month }, named.first.flatMap { months[$0] })
    }
    guard numbers.count == order.count, named.count == 3 - numbers.count else { return nil }
    for (field, number) in zip(order, numbers) {
      guard field == .year ? [2, 4].contains(number.digits) : number.digits <= 2 else { return nil }
      fields.setValue(
        field == .year && number.digits == 2 ? fullYear(number.value) : number.value, for: field)
    }
    let isForeign = numbers.count == 3 && numbers[0].digits < 4 && !tokens.contains(.mark(separator))
    // Where the day comes first, it does so with points and dashes too. Only a slash may be an American's.
    let isDoubtful = isForeign && (order.first != .day || tokens.contains(.mark("/")))
    return (
      fields,
      isDoubtful
        && (order.first == .year
          || (fields.day ?? 0 <= 12 && fields.month ?? 0 <= 12 && fields.day != fields.month))
    )
  }

  /// The year with these last digits that lies from 80 years back to 20 years ahead.
  private func fullYear(_ digits: Int) -> Int {
    let first = calendar.component(.year, from: .now) - 79
    return first + ((digits - first) % 100 + 100) % 100
  }

  private static func isUsable(_ date: Date) -> Bool {
    date.timeIntervalSinceReferenceDate.isFinite && (Date.distantPast...Date.distantFuture).contains(date)
  }

  private static func numbers(in tokens: [Token]) -> [(value: Int, digits: Int)] {
    tokens.compactMap { if case .number(let value, let digits) = $0 { (value, digits) } else { nil } }
  }

  private static func words(in tokens: [Token]) -> [String] {
    tokens.compactMap { if case .word(let word) = $0 { word } else { nil } }
  }

  /// Spaces only part the tokens. The points and spaces of "p. m." are left out, so that it is one word.
  private static func tokens(in text: String) -> [Token] {
    var (tokens, rest) = ([Token](), TypedNumber.visible(text))
    // Chinese numerals are letters, and occur in the names of months. Asking whether a character is ASCII is quicker.
    func digit(_ character: Character) -> Int? {
      !character.isASCII && character.isLetter ? nil : TypedNumber.digit(character)
    }
    while let first = rest.first {
      let run =
        digit(first) != nil
        ? rest.prefix { digit($0) != nil } : first.isLetter ? rest.prefix(while: \.isLetter) : rest.prefix(1)
      rest = rest[run.endIndex...]
      if digit(first) != nil {
        tokens.append(
          .number(run.prefix(9).reduce(0) { $0 * 10 + (digit($1) ?? 0) }, digits: min(run.count, 9)))
      } else if first.isLetter {
        let word = run.folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil)
        if word == "m", let half = ["a", "p"].first(where: { tokens.suffix(2) == [.word($0), .mark(".")] }) {
          tokens = tokens.dropLast(2) + [.word(half + word)]
        } else {
          tokens.append(.word(word))
        }
      } else if !first.isWhitespace {
        tokens.append(.mark(first))
      }
    }
    return tokens
  }
}
