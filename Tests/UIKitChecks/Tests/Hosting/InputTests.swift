import ListwrightUIKit
import Testing
import Waiting

#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

extension UIKitTests {
  @MainActor struct InputTests {
    let list = ListFixture()

    var selected: [Int] {
      list.view.showing(LegacyCell.self).filter(\.isSelected).compactMap(\.note?.id)
    }

    @Test func anExistingCellIsHighlightedSelectedAndReused() async throws {
      list.view.selectionMode = .single
      await list.show { ListSection("s", items: notes(0..<100), cell: LegacyCell.self) }
      list.view.contentOffset.y = 70
      await list.stage.step()
      let cell = try #require(list.view.showing(LegacyCell.self).first)
      let lift = list.stage.press(10, 10)
      await list.stage.step()
      #expect(cell.isHighlighted && !cell.isSelected)
      lift([])
      await list.stage.step()
      #expect(!cell.isHighlighted && selected == [1] && cell.accessibilityTraits.contains(.selected))
      list.view.contentOffset.y = 3_000
      await list.stage.step()
      #expect(cell.reuses == 1 && selected == [])
    }

    #if os(Linux)
    @Test func aTouchThatStartsOrStopsAScrollIsNoTap() async {
      var taps = 0
      await list.show { ListSection("s", items: notes([1]), cell: NoteView.self).onSelect { _ in taps += 1 } }
      let lift = list.stage.press(10, 10)
      list.view.touchesCancelled([], with: nil)
      lift([])
      list.view.isDecelerating = true
      list.stage.press(10, 10)([])
      list.view.isDecelerating = false
      await list.settle()
      #expect(taps == 0 && list.view.noteView(1)?.states.last?.isHighlighted == false)
    }
    #endif

    @Test func aFingerAddsToASelectionAndAPointerNeedsKeys() async {
      list.view.selectionMode = .multiple
      await list.show { ListSection("s", items: notes(0..<8), cell: LegacyCell.self) }
      func click(_ row: CGFloat, _ type: UITouch.TouchType, _ modifiers: UIKeyModifierFlags = []) async
        -> [Int]
      {
        list.stage.press(10, row * 70 + 10, type: type)(modifiers)
        await list.settle()
        return selected
      }
      #expect(await click(0, .direct) == [0])
      #expect(await click(2, .direct) == [0, 2])
      #expect(await click(1, .indirectPointer) == [1])
      #expect(await click(3, .indirectPointer, .shift) == [1, 2, 3])
      #expect(await click(5, .indirectPointer, .command) == [1, 2, 3, 5])
    }

    @Test func aPinnedHeaderIsDrawnAndTouchedAboveTheRows() async throws {
      await list.show {
        ListSection("s", items: notes(1..<200), cell: NoteView.self).header(
          NoteView.self, Note(id: 0), pinned: true)
      }
      list.view.contentOffset.y = 5_000
      await list.stage.step()
      let header = try #require(list.view.noteView(0))
      #expect(list.view.hitTest(CGPoint(x: 10, y: 5_010), with: nil) === header)
      #expect(
        list.view.showing(NoteView.self).max { $0.superview!.layer.zPosition < $1.superview!.layer.zPosition }
          === header)
    }

    @Test func theFirstKeyOnlyShowsTheFocusAndLaterKeysMoveItAndAct() async {
      var taps: [Int] = []
      let controller = ListViewController()
      controller.list.show {
        ListSection("s", items: notes(0..<100), cell: NoteView.self).onSelect { taps.append($0.id) }
      }
      list.stage.window.rootViewController = UINavigationController(rootViewController: controller)
      await list.stage.wait { controller.list.isFirstResponder && !controller.list.shownNotes.isEmpty }
      for key in [.keyboardReturnOrEnter, .keyboardEnd, .keyboardUpArrow, .keyboardReturnOrEnter]
        as [UIKeyboardHIDUsage]
      {
        await list.type(key)
      }
      let ringed = controller.list.showing(NoteView.self).filter { $0.superview?.layer.borderWidth != 0 }
      #expect(taps == [98] && ringed.map(\.note?.id) == [98])
    }

    #if os(Linux)
    @Test func aPanAcrossMovesACarouselAndOneAlongScrollsTheList() async {
      await list.show {
        ListSection("row", items: notes(0..<50), cell: NoteView.self).layout(
          .carousel(width: 100, height: .fixed(80)))
        ListSection("rest", items: notes(100..<150), cell: NoteView.self)
      }
      let own = list.view.panGestureRecognizer
      #expect(await list.pan(from: CGPoint(x: 300, y: 40), by: CGPoint(x: 5, y: -200)) == [own])
      #expect(await list.pan(from: CGPoint(x: 300, y: 200), by: CGPoint(x: -200, y: 5)) == [own])
      #expect(await !list.pan(from: CGPoint(x: 300, y: 40), by: CGPoint(x: -200, y: 5)).contains(own))
      #expect(list.view.place(ofNote: 2) == rect(0, 0, 100, 80))
    }
    #endif

    @Test func aRowsActionsAreASwipeAndAccessibilityActions() async throws {
      var removed: [Int] = []
      await list.show {
        ListSection("s", items: notes(0..<3), cell: NoteView.self)
          .actions { note in [RowAction("Remove", isDestructive: true) { removed.append(note.id) }] }
      }
      await list.pan(from: CGPoint(x: 300, y: 20), by: CGPoint(x: -100, y: 0))
      #expect(list.view.all(UILabel.self).map(\.text) == ["Remove"])
      list.stage.press(360, 20)([])
      await list.settle()

      let action = try #require(list.view.noteView(2)?.superview?.accessibilityCustomActions?.first)
      _ = action.actionHandler?(action)
      #expect(removed == [0, 2])
    }

    @Test func aLongPressReordersOnlyWhatCanMove() async {
      var moves: [ItemMove] = []
      await list.show {
        ListSection("s", items: notes(0..<4), cell: NoteView.self).onMove { moves.append($0) }
        ListSection("fixed", items: notes([9]), cell: NoteView.self)
      }
      #expect(await !list.drag(from: 225, to: 25))
      #expect(await list.drag(from: 25, to: 135, ending: .cancelled) && moves.isEmpty)
      #expect(await list.drag(from: 25, to: 135))
      #expect(moves.map(\.item) == [ItemKey(0, in: "s")] && moves.first?.successor == AnyHashable(3))
    }

    @Test func aPullRefreshesUntilTheWorkEnds() async throws {
      var started = 0
      var isDone = false
      await list.show([1])
      #expect(list.view.refreshControl == nil)
      list.view.onRefresh = {
        started += 1
        #expect(await eventually { isDone })
      }
      await list.stage.step()
      let control = try #require(list.view.refreshControl)
      control.beginRefreshing()
      control.sendActions(for: .valueChanged)
      await list.stage.wait { started > 0 }
      await list.settle()
      #expect(started == 1 && control.isRefreshing)
      isDone = true
      await list.stage.wait { !control.isRefreshing }
    }
  }
}
