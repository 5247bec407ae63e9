/// One list's use of one source. The list owns it, and releasing it cancels the loads that no other list wants.
@MainActor
final class PageReader {
  /// What the list needs of the source.
  struct Demand: Equatable {
    /// The rows in and near the viewport. They stay as they were while the list is off screen.
    var rows: [Range<Int>] = []
    /// The pages of the rows that the user has chosen.
    var chosenPages: Set<Int> = []
    /// The generation and the count of the table that those pages belong to.
    var generation: Int = 0
    var count: Int = 0
    /// Whether the list is on screen, or has an action that waits for rows.
    var isActive: Bool = false

    var isEmpty: Bool { rows.isEmpty && chosenPages.isEmpty }
  }

  private(set) var demand: Demand = Demand()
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

  func read(_ newDemand: Demand) {
    demand = newDemand
    store.update()
  }
}

/// The lists that show a source. It does not keep them alive.
@MainActor
struct PageReaders {
  private struct Entry {
    weak var reader: PageReader?
  }

  private var entries: [Entry] = []
  /// The latest mistakes that were made while no list showed the source.
  private var unreported: [ListDiagnostic] = []

  private static var unreportedLimit: Int { 8 }

  var all: [PageReader] { entries.compactMap(\.reader) }

  mutating func add(_ reader: PageReader) {
    entries = (all + [reader]).map { Entry(reader: $0) }
    unreported.forEach(reader.onMistake)
    unreported = []
  }

  mutating func report(cause: String, fix: String) {
    let mistake = ListDiagnostic(cause: cause, fix: fix)
    if all.isEmpty { unreported = unreported.suffix(Self.unreportedLimit - 1) + [mistake] }
    for reader in all { reader.onMistake(mistake) }
  }
}
