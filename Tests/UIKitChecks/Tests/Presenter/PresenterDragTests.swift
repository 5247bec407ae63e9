#if os(Linux)
import ListwrightUIKit
import Testing
@testable import UIKit

extension UIKitTests {
  @MainActor struct PresenterDragTests {
    let list = PresenterFixture()

    func lift(_ path: IndexPath) -> DragSession {
      let drag = DragSession()
      drag.items = list.view.dragDelegate?.collectionView(list.view, itemsForBeginning: drag, at: path) ?? []
      if !drag.items.isEmpty { list.view.dragDelegate?.collectionView(list.view, dragSessionWillBegin: drag) }
      return drag
    }

    func move(_ drag: DragSession, to path: IndexPath?, y: CGFloat = 0) -> UICollectionViewDropProposal? {
      drag.locationInWindow = CGPoint(x: 100, y: y)
      return list.view.dropDelegate?.collectionView(
        list.view, dropSessionDidUpdate: drag, withDestinationIndexPath: path)
    }

    func end(_ drag: DragSession, drops: Bool) {
      if drops { list.view.dropDelegate?.collectionView(list.view, performDropWith: DropCoordinator(drag)) }
      list.view.dropDelegate?.collectionView(list.view, dropSessionDidEnd: drag)
      list.view.dragDelegate?.collectionView(list.view, dragSessionDidEnd: drag)
    }

    @Test(arguments: [true, false]) func aMoveStandsOnlyIfTheAppShowsIt(agrees: Bool) async {
      var (first, second) = (notes([1, 2]), notes([3]))
      func show() {
        list.presenter.show {
          ListSection("a", items: first, cell: NoteView.self).onMove { move in
            guard agrees else { return }
            move.apply(from: &first, to: &second)
            show()
          }
          ListSection("b", items: second, cell: NoteView.self).onMove(
            allowing: { $0.successor == nil }, perform: { _ in })
          ListSection("fixed", items: notes([4]), cell: NoteView.self)
        }
      }
      show()
      await list.stage.settle()
      #expect(lift([2, 0]).items.isEmpty)
      let drag = lift([0, 0])
      #expect(
        [[1, 0], [2, 0], [1, 1]].map { move(drag, to: $0)?.operation } == [.cancel, .cancel, .move])
      let vetoed = list.view.collectionDelegate?.collectionView(
        list.view, targetIndexPathForMoveOfItemFromOriginalIndexPath: [0, 0], atCurrentIndexPath: [0, 1],
        toProposedIndexPath: [1, 0])
      #expect(vetoed == [0, 1])
      list.view.moveItemAsUser(from: [0, 0], to: [1, 1])
      end(drag, drops: false)
      await list.stage.settle()
      #expect(list.view.shownNotes == (agrees ? [2, 3, 1, 4] : [1, 2, 3, 4]) && list.diagnostics == [])
    }

    @Test func anUpdateWaitsWhileUIKitMovesACell() async {
      func section(_ ids: [Int]) -> some ListComponent {
        ListSection("s", items: notes(ids), cell: NoteView.self).onMove { _ in }
      }
      await list.show { section([1, 2]) }
      let drag = lift([0, 0])
      list.presenter.show { section([2]) }
      await list.stage.settle()
      #expect(list.view.shownNotes == [1, 2])
      end(drag, drops: false)
      await list.stage.wait { list.view.shownNotes == [2] }
    }

    @Test func severalItemsMoveTogetherOrDropOntoARow() async {
      var calls: [String] = []
      list.view.allowsMultipleSelection = true
      await list.show {
        ListSection("s", items: notes(0..<5), cell: NoteView.self).dragsOut()
          .onMove(carriesSelection: true) {
            calls.append("\($0.items) before \($0.successor?.description ?? "")")
          }
          .onDrop(of: Note.self) { calls.append("\($0.map(\.id)) onto \($1.id)") }
      }
      list.tap(0, 0)
      list.tap(0, 2)
      for (y, intent) in [
        (203.0, UICollectionViewDropProposal.Intent.insertAtDestinationIndexPath),
        (225, .insertIntoDestinationIndexPath),
      ] {
        let drag = lift([0, 0])
        #expect(drag.items.count == 2 && move(drag, to: [0, 4], y: y)?.intent == intent)
        end(drag, drops: true)
      }
      #expect(calls == ["[s/0, s/2] before 4", "[0, 2] onto 4"])
    }

    @Test func anotherAppsTextGoesToTheEndOfAnEmptyList() async {
      var inserted: [String] = []
      await list.show {
        ListSection("s", items: notes([]), cell: NoteView.self).onInsert(of: String.self) { texts, _ in
          inserted = texts
        }
      }
      let drag = DragSession([NSItemProvider(object: NSString(string: "a"))])
      #expect(move(drag, to: nil)?.operation == .copy)
      end(drag, drops: true)
      await list.stage.wait { inserted == ["a"] }
    }
  }
}
#endif
