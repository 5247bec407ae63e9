/// Knows one voucher. It answers after a delay, and fails the first time, as it might over a bad line.
actor VoucherServer {
  struct ConnectionLost: Error {}

  private var hasFailed: Bool = false

  func accepts(_ code: String) async throws -> Bool {
    try await Task.sleep(for: .milliseconds(700))
    defer { hasFailed = true }
    guard hasFailed else { throw ConnectionLost() }
    return code.uppercased() == "WELCOME"
  }
}
