/// One made-up message.
struct Mail: Identifiable, Equatable, Sendable {
  let id: Int
  let sender: String
  let subject: String
  let summary: String
  var isRead: Bool = false
  var isFlagged: Bool = false

  /// The same messages on every run.
  static func samples(count: Int) -> [Mail] {
    let senders = [
      "Accounts", "Build server", "Café rota", "Design team", "Émaux workshop", "Front desk", "Garden club",
    ]
    let topics = [
      "Invoice", "Nightly report", "Lunch order", "Draft", "Delivery", "Booking", "Reminder", "Minutes",
      "Ticket",
    ]
    let summaries = [
      "Everything is ready for you to look over before Friday.",
      "Two things have changed since the last message.",
      "No reply is needed unless the date does not suit you.",
      "The figures are attached, with last month's beside them.",
    ]
    return (0..<count).map { index in
      Mail(
        id: index, sender: senders[index % senders.count],
        subject: "\(topics[index % topics.count]) \(count - index)",
        summary: summaries[index % summaries.count], isRead: index % 5 > 1, isFlagged: index % 11 == 3)
    }
  }
}
