import ListwrightUIKit
import Testing

#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

extension UIKitTests {
  @MainActor struct CellTests {
    final class Tag: UILabel, ListCell {
      func configure(with text: String) {
        self.text = text
        numberOfLines = 0
      }
    }

    final class Card: UICollectionViewCell, NibCell {
      static var nibBundle = Bundle.main
      var isFromNib = false

      func configure(with note: Note) {}
    }

    final class ScrollWatcher: NSObject, UIScrollViewDelegate {
      var scrolls = 0
      func scrollViewDidScroll(_ scrollView: UIScrollView) { scrolls += 1 }
    }

    let list = ListFixture()

    @Test func cellsAreSizedByAutoLayoutOrBySizeThatFits() async {
      await list.show {
        ListSection("s") {
          ListRow(LegacyCell.self, Note(id: 1))
          ListRow(NoteView.self, Note(id: 2, height: 33))
        }
      }
      #expect(list.view.place(ofNote: 2) == rect(0, 70, 375, 33))
    }

    @Test func aMeasuredWidthStopsAtTheListsAndWraps() async throws {
      await list.show {
        ListSection("s", items: ["tag", String(repeating: "long ", count: 30)], cell: Tag.self)
          .layout(.flow(alignment: .leading, measuring: .size))
      }
      let sizes = list.view.showing(Tag.self).map(\.bounds.size)
      try #require(sizes.count == 2)
      #expect(sizes[0].width < 50 && sizes[1].width == 375 && sizes[1].height > 2 * sizes[0].height)
    }

    @Test func aContentConfigurationIsARowAndOtherContentIsText() async {
      var content = UIListContentConfiguration.cell()
      content.text = "System"
      await list.show {
        ListSection("s") {
          ListRow(content, id: 1)
          ListRow(2.5, id: 2)
        }
      }
      let cells = list.view.showing(UICollectionViewListCell.self)
      #expect(
        cells.map { ($0.contentConfiguration as? UIListContentConfiguration)?.text } == ["System", "2.5"])
      #expect(cells.allSatisfy { $0.bounds.height >= 40 } && list.diagnostics.map(\.item) == ["2"])
    }

    @Test func aMissingNibIsReportedOnBothRoutes() async {
      Card.nibBundle = .main
      let other = PresenterFixture()
      await list.show { ListSection("s", items: notes([1]), cell: Card.self) }
      await other.show { ListSection("s", items: notes([1]), cell: Card.self) }
      for (view, diagnostics) in [(list.view, list.diagnostics), (other.view, other.diagnostics)]
        as [(UIView, _)]
      {
        #expect(view.showing(UICollectionViewListCell.self).map { $0.contentConfiguration != nil } == [true])
        #expect(diagnostics.contains { $0.cause.contains("nib \"Card\"") })
      }
    }

    #if os(Linux)
    @Test func aCellComesFromItsNibOnBothRoutes() async throws {
      let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      defer { try? FileManager.default.removeItem(at: folder) }
      try Data().write(to: folder.appendingPathComponent("Card.nib"))
      Card.nibBundle = try #require(Bundle(url: folder))
      UINib.contents["Card"] = {
        let card = Card(frame: .zero)
        card.isFromNib = true
        return [card]
      }
      let section = ListSection("s", items: notes([1]), cell: Card.self).layout(.list(height: .fixed(40)))
      let other = PresenterFixture()
      await list.show { section }
      await other.show { section }
      #expect(
        (list.view.showing(Card.self) + other.view.showing(Card.self)).map(\.isFromNib) == [true, true])
    }
    #endif

    @Test func theScrollViewsDelegateIsTheApps() async {
      let watcher = ScrollWatcher()
      #expect(list.view.delegate == nil)
      list.view.delegate = watcher
      await list.show(0..<100)
      list.view.scroll(to: 50, in: "s", at: .start)
      await list.stage.wait { watcher.scrolls > 0 && list.view.place(ofNote: 50)?.minY == 0 }
    }
  }
}
