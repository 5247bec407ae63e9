import ListwrightTesting

/// A list of rows of 50 in one section, "s", and a record of what the user has done to them.
@MainActor
final class Inbox {
  typealias Section = ListSection<Message, Never>

  let list = HeadlessList.sample()
  var log: [String] = []
  var items: [Message] { didSet { show() } }
  var describe: (Section, Inbox) -> Section { didSet { show() } }

  init(
    _ items: [Message] = messages("abcdef"),
    describe: @escaping (Section, Inbox) -> Section = { section, _ in section }
  ) {
    self.items = items
    self.describe = describe
    list.selectionMode = .multiple
    show()
  }

  var order: String { items.map(\.id).joined() }
  var selected: String { list.selectedItems(Message.self).map(\.id).joined() }

  func select(_ ids: String) { list.selection = Set(ids.map { ItemKey(String($0), in: "s") }) }

  func note(_ what: String, _ messages: Message...) { note(what, messages) }
  func note(_ what: String, _ messages: [Message]) { log.append("\(what) \(messages.map(\.id).joined())") }

  func ids(_ isOn: (CellState) -> Bool) -> String {
    list.visibleIDs.filter { list.state(of: $0, in: "s").map(isOn) == true }.joined()
  }

  private func show() {
    list.show(animated: false) { describe(ListSection("s", items: items), self) }
  }
}
