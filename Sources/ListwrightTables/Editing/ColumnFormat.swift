import Foundation
import ListwrightForms

/// How a column that can be edited writes and reads its values. Numbers and dates follow the table's `locale`.
///
/// ```swift
/// ListColumn("Price", editing: \.price, as: .currency("EUR"))
/// ListColumn("Shelf", editing: \.shelf, as: .choice(Shelf.allCases))
/// ```
///
/// | Value | Reads |
/// |---|---|
/// | Text | Anything. A formula stays text. |
/// | A number, or `as: .currency("EUR")` | What a form's field reads, and a spreadsheet's `1.5E-05`. |
/// | `Bool` | TRUE, yes, 1 and their opposites, also in the main languages of spreadsheets. An empty cell is false. |
/// | `Date`, or `as: .date(.dayAndTime)` | Gregorian dates in the locale's order, with a month's name, or in ISO 8601. A day alone keeps the time of day. |
/// | `as: .choice(options)` | An option's label. The editor has a menu, and completes a label from its start. |
///
/// Text with two readings, such as `05.03.2024` in the United States, is refused.
public struct ColumnFormat<Value> {
  /// Gives the text that is edited and copied, which reads back as the same value.
  let text: (Value, Notation) -> String
  /// Is given the text, and the value that it replaces.
  let read: (String, Value?, Notation) throws(CellFault) -> Value
  /// Gives what the cell shows, if that is not the text.
  var shownText: ((Value, Notation) -> String)?
  var traits: CellField.Traits = CellField.Traits()
}

extension ColumnFormat where Value: FormNumber {
  /// A number, read as a form's number field reads it.
  public static var number: ColumnFormat {
    ColumnFormat(
      text: { $1.forms.numbers.format($0) },
      read: { text, _, notation throws(CellFault) in
        try number(in: text, notation) { notation.forms.numbers.parse($0) }
      },
      traits: CellField.Traits(isNumeric: true))
  }

  private static func number(in text: String, _ notation: Notation, parse: (String) -> NumberReading<Value>)
    throws(CellFault) -> Value
  {
    switch parse(notation.forms.numbers.expandingExponent(in: text, isWhole: Value.isWhole)) {
    case .number(let number): return number
    case .empty: throw CellFault(notation.strings.forms.missingNumber)
    case .unreadable(let message): throw CellFault(message)
    }
  }
}

extension ColumnFormat where Value == Decimal {
  /// An amount in the currency with an ISO 4217 code, read as a form's currency field reads it. Nothing is rounded.
  public static func currency(_ code: String) -> ColumnFormat {
    ColumnFormat(
      text: { $1.forms.currency(code).format($0) },
      read: { text, _, notation throws(CellFault) in
        try number(in: text, notation) { notation.forms.currency(code).parse($0) }
      },
      shownText: { amount, notation in
        let style = notation.forms.currency(code)
        return style.errorMessage(for: amount) == nil && style.setupDiagnostic == nil
          ? amount.formatted(.currency(code: code).locale(notation.locale)) : style.format(amount)
      },
      traits: CellField.Traits(isNumeric: true, fault: { $0.forms.currency(code).setupDiagnostic }))
  }
}

extension ColumnFormat where Value == Date {
  /// A day, a time or both, in the Gregorian calendar and the table's `timeZone`.
  public static func date(_ parts: DateParts) -> ColumnFormat {
    ColumnFormat(
      text: { $1.dates.text(of: $0, parts: parts) },
      read: { text, old, notation throws(CellFault) in
        try notation.dates.date(from: text, parts: parts, replacing: old, messages: notation.strings.cells)
      },
      shownText: { $1.dates.shownText(of: $0, parts: parts) })
  }
}

extension ColumnFormat where Value: Equatable {
  /// One of some options. The user picks it from a menu, or types its label in any case and with or without accents.
  public static func choice(_ options: some Sequence<Value>, label: @escaping (Value) -> String = { "\($0)" })
    -> ColumnFormat
  {
    let options = Array(options)
    var byLabel: [String: [Value]]?
    return ColumnFormat(
      text: { value, _ in label(value) },
      read: { text, _, notation throws(CellFault) in
        let exact = byLabel ?? Dictionary(grouping: options, by: label)
        byLabel = exact
        let matches = exact[text] ?? options.filter { CellField.folded(label($0)) == CellField.folded(text) }
        guard matches.count == 1 else { throw CellFault(notation.strings.forms.noOption) }
        return matches[0]
      },
      traits: CellField.Traits(options: { options.map(label) }))
  }
}

/// A value that a column can edit without being given a ``ColumnFormat``: text, a number, a `Bool` or a `Date`.
public protocol ColumnValue {
  /// The format of such a column.
  static var columnFormat: ColumnFormat<Self> { get }
}

extension ColumnValue where Self: FormNumber {
  /// A number.
  public static var columnFormat: ColumnFormat<Self> { .number }
}

extension String: ColumnValue {
  /// The text as it is.
  public static var columnFormat: ColumnFormat<String> {
    ColumnFormat(
      text: { text, _ in text }, read: { text, _, _ in text }, traits: CellField.Traits(isText: true))
  }
}

extension Date: ColumnValue {
  /// The day. The time of day stays as it is.
  public static var columnFormat: ColumnFormat<Date> { .date(.day) }
}

extension Bool: ColumnValue {
  /// A check box, which is copied as TRUE or FALSE.
  public static var columnFormat: ColumnFormat<Bool> {
    ColumnFormat(
      text: { isOn, _ in isOn ? "TRUE" : "FALSE" },
      read: { text, _, notation throws(CellFault) in
        let word = CellField.folded(text)
        if onWords.contains(word) { return true }
        if offWords.contains(word) { return false }
        let own = [notation.strings.forms.on, notation.strings.forms.off].map(CellField.folded)
        guard own.contains(word) else { throw CellFault(notation.strings.cells.notASwitch) }
        return word == own[0]
      },
      shownText: { isOn, _ in isOn ? "☑" : "☐" },
      traits: CellField.Traits(isSwitch: true, options: { ["TRUE", "FALSE"] }))
  }

  // What people type, and what spreadsheets write in their most used languages.
  private static let onWords: Set<String> = words(
    "true 1 yes y on x ✓ ✔ ☑ ja oui si sim да wahr vrai verdadero verdadeiro vero waar sant sand prawda pravda tosi igaz doğru истина"
  )
  private static let offWords: Set<String> = words(
    "false 0 no n off ☐ nein nee non nao нет falsch faux falso onwaar falskt falsk usann fałsz nepravda epätosi hamis yanlış ложь"
  ).union([""])

  private static func words(_ list: String) -> Set<String> {
    Set(list.split(separator: " ").map { CellField.folded(String($0)) })
  }
}

extension Int: ColumnValue {}
extension Int8: ColumnValue {}
extension Int16: ColumnValue {}
extension Int32: ColumnValue {}
extension Int64: ColumnValue {}
extension UInt: ColumnValue {}
extension UInt8: ColumnValue {}
extension UInt16: ColumnValue {}
extension UInt32: ColumnValue {}
extension UInt64: ColumnValue {}
extension Float: ColumnValue {}
extension Double: ColumnValue {}
extension Decimal: ColumnValue {}
