/// Where a field stands with the server.
enum VerificationState: Equatable {
  /// The field has no `verify` rule, has nothing to ask about, or has been neither edited nor submitted.
  case notNeeded
  case pending
  case passed
  /// The server said no, and this is the rule's message.
  case refused(String)
  /// The question threw, and this is the message that says so.
  case failed(String)

  var message: String? {
    switch self {
    case .refused(let message), .failed(let message): message
    case .notNeeded, .pending, .passed: nil
    }
  }

  var isFailure: Bool {
    if case .failed = self { true } else { false }
  }
}
