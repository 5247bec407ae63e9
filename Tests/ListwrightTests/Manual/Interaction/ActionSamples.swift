import Foundation
import ListwrightTesting
import Testing

/// The samples of docs/actions.md, and the one about the selection in docs/paging.md.
@MainActor
struct ActionSamples {
  struct Person { var id: Int, name = "Ann" }
  struct Mail: Identifiable { var id: Int }

  @MainActor func reportFailures(of list: some ListPresenting, alert: @escaping (String) -> Void) {
    list.onActionFailure = { failure in alert(failure.localizedDescription) }
  }

  @MainActor func shareActions(with people: [Person], share: @escaping (Person) -> Void) -> [RowAction] {
    people.map { person in RowAction("Send to \(person.name)") { share(person) }.id(person.id) }
  }

  @MainActor func deleteSelection(in list: some HostedList, by delete: ([Mail]) -> Void) async throws {
    delete(try await list.loadSelectedItems(Mail.self))
  }

  let list = HeadlessList(width: 300, height: 400)

  @Test func theUserIsToldWhenANamesakeHasTakenAnActionsPlace() {
    var log: [String] = []
    reportFailures(of: list) { log.append($0) }
    func show(_ person: Person) {
      list.show {
        ListSection("s", items: [1]).menu { _ in shareActions(with: [person]) { log.append($0.name) } }
      }
    }
    show(Person(id: 1))
    list.openMenu(for: 1, in: "s")
    show(Person(id: 2))
    list.perform("Send to Ann", on: 1, in: "s")
    #expect(log == ["The action has changed since it was shown."])
  }

  @Test func aButtonDeletesRowsThatWereNeverLoaded() async throws {
    let source = PagedSource<Mail>(count: 5_000) { $0.map(Mail.init) }
    list.selectionMode = .multiple
    list.show { ListSection("s", source: source) }
    list.selectAll()
    var deleted: [Int] = []
    let task = Task { try await deleteSelection(in: list) { deleted = $0.map(\.id) } }
    await list.run { !deleted.isEmpty }
    try await task.value
    #expect(deleted == Array(0..<5_000))
  }
}
