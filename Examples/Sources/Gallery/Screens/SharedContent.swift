/// A section's header: a title, and something short at its side.
struct Heading: Equatable {
  let title: String
  var detail: String = ""
}

/// What a screen shows in place of its items when it has none.
struct EmptyNotice: Equatable {
  let title: String
  let advice: String
}

/// A line after a section's items, which says that there are none or offers to add one.
struct QuietNote: Hashable {
  let text: String
  var isAction: Bool = false
}
