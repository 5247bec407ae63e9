/// What a date row lets the user change.
public struct DateParts: Hashable, Sendable {
  /// Whether the user chooses the day.
  public let hasDay: Bool
  /// Whether the user chooses the hour and the minute.
  public let hasTime: Bool

  /// The day. The time of day stays as it is.
  public static var day: DateParts { DateParts(hasDay: true, hasTime: false) }
  /// The hour and the minute. The day stays as it is.
  public static var time: DateParts { DateParts(hasDay: false, hasTime: true) }
  /// The day, the hour and the minute.
  public static var dayAndTime: DateParts { DateParts(hasDay: true, hasTime: true) }
}
