extension Page {
  /// To add a page, declare it beside its cells and list it here.
  static let all: [Page] = [
    .characters, .sections, .companies, .fruits, .tags, .store, .settings, .signup, .checkout, .chat,
    .assistant,
    .photos, .calendar, .feed, .profile, .board, .files,
    .log, .mail, .packages, .inventory, .ticker,
  ]
}
