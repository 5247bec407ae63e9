import ListwrightTesting
import Observation
import Testing

/// The samples of docs/actions.md on swipes and menus.
@MainActor
struct MenuSamples {
  struct Note: Identifiable, Equatable {
    let id: Int
    var isPinned = false
    var folder = "Notes"
  }

  @MainActor @Observable final class Notebook {
    var notes = (0..<20).map { Note(id: $0) }

    func change(_ chosen: [Note], _ edit: (inout Note) -> Void) {
      let ids = Set(chosen.map(\.id))
      for index in notes.indices where ids.contains(notes[index].id) { edit(&notes[index]) }
    }
  }

  @MainActor func showSwipes(for notebook: Notebook, in list: some ListPresenting) {
    list.observe {
      ListSection("notes", items: notebook.notes)
        .onDelete { notes in notebook.notes.removeAll(where: notes.contains) }
        .leadingActions(allowsFullSwipe: false) { note in
          RowAction("Pin", image: .symbol(apple: "pin", gtk: "view-pin-symbolic"), color: .accent) {
            notebook.change([note]) { $0.isPinned = true }
          }
        }
    }
  }

  @MainActor func showMenus(for notebook: Notebook, in list: some HostedList) {
    list.selectionMode = .multiple
    list.observe {
      ListSection("notes", items: notebook.notes).menu { notes in
        let arePinned = notes.allSatisfy(\.isPinned)
        RowAction("Pinned", isChecked: arePinned) { notebook.change(notes) { $0.isPinned = !arePinned } }
        RowAction.separator
        RowAction.submenu("Move to") {
          ["Home", "Work"].map { name in RowAction(name) { notebook.change(notes) { $0.folder = name } } }
        }
      }
    }
  }

  @MainActor func showAsking(
    _ confirm: @escaping () async -> Bool, for notebook: Notebook, in list: some ListPresenting
  ) {
    list.observe {
      ListSection("notes", items: notebook.notes).actions { note in
        RowAction("Archive", systemImage: "archivebox") {
          if await confirm() { notebook.change([note]) { $0.folder = "Archive" } }
        }
      }
    }
  }

  let list = HeadlessList(width: 300, height: 400)
  let notebook = Notebook()

  @Test func aFullSwipePerformsTheFirstActionUnlessThatIsTurnedOff() {
    showSwipes(for: notebook, in: list)
    #expect(list.actions(for: 0, in: "notes") == ["Delete", "Pin"])
    list.pan(from: point(290, 20), by: -280)
    list.settle()
    #expect(notebook.notes[0].id == 1)
    list.pan(from: point(10, 20), by: 280)
    list.settle()
    #expect(!notebook.notes[0].isPinned)
    list.tap(at: point(20, 20))
    #expect(notebook.notes[0].isPinned)
  }

  @Test func aMenuActsOnTheSelectionOnlyIfItsRowIsInIt() {
    showMenus(for: notebook, in: list)
    list.selection = [ItemKey(1, in: "notes"), ItemKey(2, in: "notes")]
    list.perform("Pinned", on: 2, in: "notes")
    list.perform("Work", on: 4, in: "notes")
    #expect(notebook.notes.filter(\.isPinned).map(\.id) == [1, 2])
    #expect(notebook.notes.filter { $0.folder == "Work" }.map(\.id) == [4])
    #expect(list.assistiveActions(for: 0, in: "notes") == ["Pinned", "Move to: Home", "Move to: Work"])
  }

  @Test func anActionAsksFirst() async {
    showAsking({ true }, for: notebook, in: list)
    list.perform("Archive", on: 1, in: "notes")
    await wait { notebook.notes[1].folder == "Archive" }
  }
}
