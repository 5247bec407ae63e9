extension Page {
  /// The sidebar's entries. To add one, declare it beside its cells and list it here.
  static let all: [Page] = [
    .characters,
    .sections,
    .companies,
    .settings,
    .signup,
    .checkout,
    .mail,
    .chat,
    .assistant,
    .feed,
    .profile,
    .board,
    .files,
    .packages,
    .inventory,
    .fruits,
    .tags,
    .store,
    .photos,
    .calendar,
    .log,
    .ticker,
  ]
}
