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
