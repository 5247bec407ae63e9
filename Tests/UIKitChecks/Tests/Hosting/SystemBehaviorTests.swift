#if os(Linux)
import ListwrightUIKit
import Testing
@testable import UIKit

extension UIKitTests {
  /// How a list gets on with UIKit's touches, focus and frames, which only the stand-in can act out.
  @MainActor struct SystemBehaviorTests {
    final class FieldView: UITextField, ListCell {
      func configure(with note: Note) { text = note.text }
    }

    /// A cell whose accessibility element is neither a view nor a `UIAccessibilityElement`, as SwiftUI's are not.
    final class NodeView: NoteView {
      let node = UIResponder()

      override func configure(with note: Note) {
        super.configure(with: note)
        let group = UIResponder()
        (group.accessibilityElements, accessibilityElements) = ([node], [group])
      }
    }

    let list = ListFixture()

    @Test func aRemovedRowsFieldGivesUpTheKeyboard() async throws {
      await list.show { ListSection("s", items: notes([1, 2]), cell: FieldView.self) }
      let field = try #require(list.view.showing(FieldView.self).first)
      field.becomeFirstResponder()
      await list.show { ListSection("s", items: notes([2, 3]), cell: FieldView.self) }
      #expect(!field.isFirstResponder && list.view.showing(FieldView.self).map(\.text) == ["2", "3"])
    }

    @Test func overAPlainRowOnlyTheScrollViewsPanBegins() async {
      await list.show(0..<50)
      let recognizers = (list.view.gestureRecognizers ?? []).filter { !($0 is UIHoverGestureRecognizer) }
      for recognizer in recognizers { recognizer.locationInWindow = CGPoint(x: 100, y: 100) }
      #expect(recognizers.filter { $0.enter(.began) } == [list.view.panGestureRecognizer])
    }

    @Test func aQuickTapShowsItsHighlightAndRunsOnce() async {
      var taps: [Int] = []
      await list.show {
        ListSection("s", items: notes([1, 2]), cell: NoteView.self).onSelect { taps.append($0.id) }
      }
      list.stage.press(10, 10)([])
      await list.stage.step()
      #expect(list.view.noteView(1)?.states.last?.isHighlighted == true)
      list.stage.press(10, 60)([])
      await list.settle()
      #expect(
        taps == [1, 2]
          && list.view.showing(NoteView.self).allSatisfy { $0.states.last?.isHighlighted == false })
    }

    @Test func theRefreshControlStaysUntilTheFingerLifts() async throws {
      var isDone = false
      list.view.onRefresh = { isDone = true }
      await list.show([1])
      let control = try #require(list.view.refreshControl)
      (list.view.isTracking, list.view.isDragging) = (true, true)
      control.beginRefreshing()
      control.sendActions(for: .valueChanged)
      await list.stage.wait { isDone && !list.view.isRefreshing }
      await list.stage.step()
      #expect(control.isRefreshing)
      (list.view.isTracking, list.view.isDragging) = (false, false)
      list.view.panGestureRecognizer.enter(.ended)
      await list.stage.wait { !control.isRefreshing }
    }

    @Test func anAnimationIsNotBentByFramesThatStartLate() async {
      func positions(lateness: [Double]) async -> [CGFloat?] {
        await list.show([1, 2])
        await list.settle()
        list.view.show { ListSection("s", items: notes([2, 1]), cell: NoteView.self) }
        await list.stage.step()
        return lateness.map {
          Runtime.advance(by: 1 / 60, lateness: $0)
          return list.view.place(ofNote: 1).map { ($0.minY * 100).rounded() }
        }
      }
      let steady = await positions(lateness: [0, 0, 0, 0])
      #expect(await positions(lateness: [0, 0.012, 0, 0.012]) == steady && Set(steady).count == 4)
    }

    @Test func tabReachesTheListAndTheKeysThenMoveItsFocus() async {
      list.view.selectionMode = .multiple
      await list.show(0..<50)
      #expect(list.view.takeFocus() && list.view.isFirstResponder)
      await list.settle()
      await list.type(.keyboardDownArrow, .command)
      await list.type(.keyboardSpacebar)
      #expect(list.view.focusedItem == ItemKey(1, in: "s") && list.view.selection == [ItemKey(1, in: "s")])
    }

    @Test func voiceOverIsFollowedToAnyKindOfElement() async throws {
      await list.show { ListSection("s", items: notes(0..<50), cell: NodeView.self) }
      let below = try #require(list.view.all(NodeView.self).first { $0.note?.id == 12 })
      Runtime.post(
        UIAccessibility.elementFocusedNotification, [UIAccessibility.focusedElementUserInfoKey: below.node])
      await list.settle()
      #expect(list.view.place(ofNote: 12)?.maxY == 600)
    }

    @Test func everySourceFileIsLeftOutOnOtherApplePlatforms() throws {
      let folder = URL(fileURLWithPath: #filePath + "/../../../../../Sources/ListwrightUIKit").standardized
      let files = FileManager.default.enumerator(at: folder, includingPropertiesForKeys: nil)?
        .compactMap { $0 as? URL }.filter { $0.pathExtension == "swift" }
      try #require(files?.isEmpty == false)
      let ungated = try files?.filter {
        try !String(contentsOf: $0, encoding: .utf8).hasPrefix(
          "#if canImport(UIKit) && (os(iOS) || os(Linux))\n")
      }
      #expect(ungated?.map(\.lastPathComponent) == [])
    }
  }
}
#endif
