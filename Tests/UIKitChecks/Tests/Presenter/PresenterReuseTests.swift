#if os(Linux)
import ListwrightUIKit
import Testing
@testable import UIKit

extension UIKitTests {
  /// These count what the collection view is made to do, which only the stand-in tells.
  @MainActor struct PresenterReuseTests {
    final class ClearedView: NoteView {
      override func prepareForReuse() { note = nil }
    }

    let list = PresenterFixture()

    @Test(arguments: [false, true]) func anyNibThatStartsWithTheCellIsShown(hasSecondObject: Bool)
      async throws
    {
      typealias Card = CellTests.Card
      let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      defer { try? FileManager.default.removeItem(at: folder) }
      try Data().write(to: folder.appendingPathComponent("Card.nib"))
      Card.nibBundle = try #require(Bundle(url: folder))
      UINib.contents["Card"] = {
        let card = Card(frame: .zero)
        (card.isFromNib, card.reuseIdentifier) = (true, hasSecondObject ? nil : "Own")
        return hasSecondObject ? [card, NSObject()] : [card]
      }
      await list.show {
        ListSection("s", items: notes([1]), cell: Card.self).layout(.list(height: .fixed(40)))
      }
      #expect(list.view.showing(Card.self).map(\.isFromNib) == [true] && list.diagnostics == [])
    }

    @Test func aReusedBackgroundIsConfiguredAgain() async {
      await list.show {
        for id in 0..<3 {
          ListSection(id, items: notes(0..<20), cell: NoteView.self).layout(.list(height: .fixed(50)))
            .supplementary(.background, ListRow(ClearedView.self, Note(id: -1)))
        }
      }
      for offset in [1_100.0, 2_100, 0] {
        list.view.contentOffset.y = offset
        await list.stage.step()
        #expect(list.view.showing(ClearedView.self).map(\.note?.id) == [-1])
      }
    }

    @Test func aChangedHeaderOfAFixedHeightKeepsTheMeasurements() async {
      var epochs: [Int] = []
      for text in ["old", "new"] {
        await list.show {
          ListSection("s", items: notes([1]), cell: NoteView.self)
            .header(NoteView.self, Note(id: 0, text: text), height: .fixed(30))
        }
        epochs.append(list.view.collectionViewLayout.epoch)
      }
      #expect(epochs[0] == epochs[1] && list.view.noteView(0)?.note?.text == "new")
    }

    @Test func aShortCarouselOfMeasuredCellsMakesThemOneHeight() {
      let section = NSCollectionLayoutSection.make(
        .carousel(width: 100), itemCount: 5, in: Environment(size: CGSize(width: 375, height: 600)))
      #expect(section.group.subitems.map(\.layoutSize.heightDimension.isUniform) == [true])
    }

    @Test func aBatchUpdaterTakesAMoveThatTheUserMade() async throws {
      let app = OwnDataSource(.collection)
      list.stage.show(app.view)
      let shelves = [[1, 2], [3]].enumerated().map { Shelf(Note(id: 100 + $0), items: notes($1)) }
      await list.stage.finish { app.updater.show(shelves, completion: $0) }
      try #require(app.view as? UICollectionView).moveItemAsUser(from: [0, 0], to: [1, 1])
      #expect(app.shown == [notes([2]), notes([3, 1])])
      await list.stage.finish { app.updater.show(shelves, completion: $0) }
      #expect(app.shown == [notes([1, 2]), notes([3])])
    }

    @Test func aHugeChangeReloadsUnlessThatWouldLoseTheSelection() async {
      func show(_ ids: some Sequence<Int>) async {
        await list.show {
          ListSection("s", items: notes(ids), cell: NoteView.self).layout(.list(height: .fixed(50)))
        }
      }
      await show(0..<1_500)
      let batches = list.view.store.batchCount
      await show((0..<1_500).reversed())
      #expect(list.view.store.batchCount == batches && list.view.shownNotes.first == 1_499)
      list.view.allowsMultipleSelection = true
      list.tap(0, 0)
      await show(0..<1_500)
      #expect(list.view.indexPathsForSelectedItems == [IndexPath(item: 1_499, section: 0)])
    }
  }
}
#endif
