/// One line of a made-up server's log. Its number decides what it says.
struct LogLine: Identifiable, Equatable, Sendable {
  enum Level: String, Sendable {
    case info, warning, error
  }

  let id: Int
  let level: Level
  let message: String

  private static let events: [(level: Level, message: String)] = [
    (.info, "Served the seed catalogue from the cache"),
    (.info, "Accepted a connection from the greenhouse"),
    (.info, "Stored a reading from the soil probe"),
    (.info, "Opened the valve of the north bed"),
    (.info, "Closed the valve of the north bed"),
    (.info, "Sent the morning report"),
    (.info, "Renewed the session of the weather station"),
    (.warning, "The rain gauge answered slowly"),
    (.warning, "The water tank is below a quarter"),
    (.error, "Lost the connection to the frost sensor"),
  ]

  init(number: Int) {
    id = number
    (level, message) = Self.events[number % 1_009 * (number % 97) / 7 % Self.events.count]
  }

  var text: String { "\(id)  \(level.rawValue): \(message)" }

  /// The messages that contain a text in lower case, or whose level does. Messages repeat, so each is searched once.
  static func messages(matching text: String) -> Set<String> {
    Set(
      events.filter { text.isEmpty || "\($0.level.rawValue): \($0.message)".lowercased().contains(text) }.map(
        \.message))
  }
}
