// Scripts/check-mistakes type-checks this file. Each line that ends in a comment must get a message with that text,
// and no other line may get any.
import ListwrightTesting

struct Note {
  let text: String
}

final class NoteCell: ListCell {
  static func make() -> NoteCell { NoteCell() }
  func configure(with note: Note) {}
}

@MainActor
func describe(notes: [Note], all: PagedSource<Note>, section: ListSection<Note, Never>) {
  _ = ListRow(NoteCell.self)  // warning: content is missing
  _ = section.header(NoteCell.self)  // warning: content is missing
  _ = section.header(NoteCell.self, height: 30, pinned: true)  // warning: content is missing
  _ = section.footer(NoteCell.self, height: .fixed(30))  // warning: content is missing
  _ = ListSection("s", items: notes) { ListRow(NoteCell.self, $0) }  // error: id is missing
  _ = ListSection("s", source: all) { ListRow($0) }  // error: id is missing

  _ = ListSection("s", items: notes, id: \.text) { ListRow(NoteCell.self, $0) }
  _ = section.header(NoteCell.self, notes.first, height: 28.5).footer("Text", height: nil)
  _ = section.layout(.list(height: 28)).itemHeight { $0.text.isEmpty ? nil : 40 }
}

@MainActor
func describe(table: ListTable<Note>) {
  _ = table.onSelect { _ in }.footer("Total").header("Notes")  // error: has no member
  _ = table.layout(.grid(columns: 2))  // error: has no member
  _ = table.supplementary(.header, "Notes")  // error: has no member
  _ = ListTable<Note>("s", items: [Note](), id: \.text)  // error: missing argument
}
