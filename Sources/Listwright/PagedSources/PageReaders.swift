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
