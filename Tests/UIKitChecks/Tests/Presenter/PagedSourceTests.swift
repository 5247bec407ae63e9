import ListwrightUIKit
import Testing
import UIKit

extension UIKitTests {
  @MainActor
  struct PagedSourceTests {
    let source = PagedSource<Note>(count: 2_000_000) { $0.map { Note(id: $0) } }

    @Test func aListScrollViewLoadsTheRowsInView() async {
      let list = ListFixture()
      await list.show { ListSection("s", source: source, cell: NoteView.self) }
      await list.stage.wait { list.view.shownNotes.contains(1) }
      #expect(source.loadedCount <= 200 && list.diagnostics == [])
    }

    @Test func aPresenterReportsASourceAndShowsTheOtherSections() async {
      let presenter = PresenterFixture()
      await presenter.show {
        ListSection("s", source: source, cell: NoteView.self)
        ListSection("last", items: [Note(id: 999)], cell: NoteView.self)
      }
      #expect(presenter.view.shownNotes == [999] && source.loadedCount == 0)
      #expect(presenter.diagnostics.contains { $0.section == "s" && $0.cause.contains("PagedSource") })
    }
  }
}
