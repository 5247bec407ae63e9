/// The result of reading typed text as a number.
enum NumberReading<Number> {
  case empty
  case number(Number)
  /// The message says why the text is no number.
  case unreadable(String)

  var number: Number? {
    if case .number(let number) = self { number } else { nil }
  }

  var errorMessage: String? {
    if case .unreadable(let message) = self { message } else { nil }
  }
}

extension NumberReading: Equatable where Number: Equatable {}
