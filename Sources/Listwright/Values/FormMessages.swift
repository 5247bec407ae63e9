/// Every message and label that a form supplies itself. It is the `forms` part of ``ListStrings``.
///
/// ```swift
/// form.messages.required = "Dieses Feld ist nötig."
/// ```
///
/// A closure is given a field's numbers and dates as the form's locale writes them, and counts as `Int`. A bound is nil
/// where there is none.
public struct FormMessages: Sendable {
  /// The error of `required()`.
  public var required: String = "This is required."
  /// The error of `length(min:max:)`.
  public var length: @Sendable (_ min: Int?, _ max: Int?) -> String = { min, max in
    let bounds: String = phrase(min.map(String.init), max.map(String.init))
    return "Use \(bounds) \((max ?? min) == 1 ? "character" : "characters")."
  }
  /// The error of `range(min:max:)`.
  public var numberRange: @Sendable (_ min: String?, _ max: String?) -> String = { min, max in
    "Enter a number \(min != nil && max != nil && min != max ? "from" : "of") \(phrase(min, max))."
  }
  /// The error for a date or a time outside its row's range.
  public var dateRange: @Sendable (_ earliest: String?, _ latest: String?) -> String = { earliest, latest in
    switch (earliest, latest) {
    case (let earliest?, let latest?): "Choose from \(earliest) to \(latest)."
    case (let earliest?, nil): "Choose \(earliest) or later."
    case (nil, let latest?): "Choose \(latest) or earlier."
    case (nil, nil): "Choose a date."
    }
  }

  /// The error for an empty field whose number is not optional.
  public var missingNumber: String = "Enter a number."
  /// The error for text that is no number.
  public var notANumber: @Sendable (_ example: String) -> String = { "Enter a number, such as \($0)." }
  /// The error for a fraction in a field for whole numbers.
  public var notWhole: String = "Enter a whole number."
  /// The error for a number that its type cannot hold.
  public var tooManyDigits: String = "This number has too many digits."
  /// The error for text that holds more than one number, such as `100, 200`.
  public var severalNumbers: String = "Enter only one number."
  /// The error for separators in the wrong places, as in `12 5`.
  public var badGrouping: @Sendable (_ typed: String) -> String = {
    "The digits of “\($0)” are not grouped in thousands."
  }
  /// The error for text such as `1.000` in a field for whole numbers.
  public var fractionOrThousands: @Sendable (_ typed: String, _ whole: String) -> String = {
    "“\($0)” could be a fraction or \($1). Type only the digits."
  }
  /// The error for text such as `0,5` where the comma separates thousands.
  public var wrongSeparator: @Sendable (_ separator: String, _ fraction: String) -> String = {
    "Use “\($0)” for decimals, as in \($1)."
  }
  /// The error for text that has two readings.
  public var twoReadings:
    @Sendable (_ typed: String, _ fraction: String, _ whole: String, _ separator: String) -> String = {
      "“\($0)” could mean \($1) or \($2). Use “\($3)” for decimals."
    }
  /// The error for text such as `-,50`, whose dash may stand for a zero.
  public var zeroOrMinus: @Sendable (_ typed: String, _ fraction: String) -> String = {
    "“\($0)” could mean \($1) or -\($1). Type the 0."
  }
  /// The error for an amount with more decimals than its currency has.
  public var tooManyDecimals: @Sendable (_ code: String, _ decimals: Int) -> String = {
    $1 == 0 ? "\($0) has no decimals." : "\($0) has only \($1) decimals."
  }
  /// The error for an amount with another currency's symbol or code.
  public var otherCurrency: @Sendable (_ typed: String, _ code: String) -> String = {
    "“\($0)” is another currency. Enter the amount in \($1)."
  }

  /// The error for a search that names no one option, and for a value that a menu or segments cannot show.
  public var noOption: String = "Choose one of the options."
  /// The error for a chosen option that the row has stopped offering.
  public var withdrawnOption: @Sendable (_ label: String) -> String = { "“\($0)” is no longer an option." }
  /// The note under a search's matches when they do not all show.
  public var moreMatches: @Sendable (_ count: Int) -> String = { "\($0) more. Type to narrow them." }
  /// The placeholder of a choice or a date that has no value.
  public var noValue: String = "None"
  /// The state of a switch that is on, in its row's description.
  public var on: String = "on"
  /// The state of a switch that is off, in its row's description.
  public var off: String = "off"

  /// The note under a field whose `verify` rule has no answer yet.
  public var verifying: String = "Checking…"
  /// The error under a field whose `verify` rule threw.
  public var unverified: String = "This could not be checked."
  /// The button beside that error.
  public var verifyAgain: String = "Try again"

  /// The button above a keypad that has no Return key.
  public var next: String = "Next"
  /// The same button in the last field.
  public var done: String = "Done"
  /// The button that moves an element of a repeating group towards the start.
  public var moveUp: String = "Move up"
  /// The button that moves it towards the end.
  public var moveDown: String = "Move down"
  /// The button that removes it.
  public var remove: String = "Remove"
  /// The button that takes an optional date away.
  public var clear: String = "Clear"
  /// The button that turns a calendar back by a month.
  public var previousMonth: String = "Previous month"
  /// The button that turns it on by a month.
  public var nextMonth: String = "Next month"
  /// The button that turns it back by a year.
  public var previousYear: String = "Previous year"
  /// The button that turns it on by a year.
  public var nextYear: String = "Next year"
  /// The name of the control for a time's hour.
  public var hour: String = "Hour"
  /// The name of the control for its minute.
  public var minute: String = "Minute"

  /// Creates the English messages.
  public init() {}

  /// The bounds in words, such as "at least 3".
  private static func phrase(_ min: String?, _ max: String?) -> String {
    switch (min, max) {
    case (let low?, let high?): low == high ? "exactly \(low)" : "\(low) to \(high)"
    case (let low?, nil): "at least \(low)"
    case (nil, let high): "at most \(high ?? "")"
    }
  }
}
