/// One list's use of one source. The list owns it, and releasing it cancels the loads that no other list wants.
@MainActor
final class PageReader {
  /// The rows in and near the viewport. They stay as they were while the list is off screen.
  private(set) var rows: [Range<Int>] = []
  private(set) var isOnScreen: Bool = false
  let onChange: () -> Void
  let onMistake: (ListDiagnostic) -> Void
  private let store: PageStore

  init(of store: PageStore, onChange: @escaping () -> Void, onMistake: @escaping (ListDiagnostic) -> Void) {
    self.store = store
    self.onChange = onChange
    self.onMistake = onMistake
    store.readers.add(self)
  }

  deinit {
    Task { @MainActor [weak store] in store?.update() }
  }

  /// Says which rows are in view, or with nil that the list is off screen.
  func read(_ newRows: [Range<Int>]?) {
    (rows, isOnScreen) = (newRows ?? rows, newRows != nil)
    store.update()
  }
}
