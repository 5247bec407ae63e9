import ListwrightForms
import ListwrightUIKit
import Testing

#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

extension UIKitTests {
  /// What the system does to a list. Some of it only the stand-in can be made to do.
  @MainActor struct EnvironmentTests {
    let list = ListFixture()

    #if os(Linux)
    @Test func rowsKeepInsideTheSafeArea() async {
      list.view.contentInsetAdjustmentBehavior = .always
      await list.show(0..<50)
      list.view.safeAreaInsets = UIEdgeInsets(top: 60, left: 40, bottom: 20, right: 10)
      await list.stage.step()
      #expect(list.view.place(ofNote: 0) == rect(40, 60, 325, 50))
      list.view.semanticContentAttribute = .forceRightToLeft
      list.view.scroll(toEdge: .end)
      await list.stage.step()
      #expect(list.view.place(ofNote: 49) == rect(40, 530, 325, 50))
    }
    #endif

    @Test func rowsStartBeneathTheNavigationBar() async {
      let controller = ListViewController()
      controller.list.show { ListSection("s", items: notes(0..<50), cell: NoteView.self) }
      list.stage.screen.navigationController?.pushViewController(controller, animated: false)
      await list.settle()
      let bar = controller.list.safeAreaInsets.top
      #expect(bar >= 44 && controller.list.place(ofNote: 0)?.minY == bar)
    }

    @Test func aChatStaysAboveTheKeyboardAndTheAppsInsetIsKept() async {
      (list.view.gravity, list.view.contentInset.bottom) = (.end, 10)
      await list.show(0..<50)
      await list.stage.moveKeyboard(to: rect(0, 400, 375, 200))
      #expect(list.view.place(ofNote: 49)?.maxY == 390)
      await list.stage.moveKeyboard(to: rect(20, 300, 200, 150))
      #expect(list.view.place(ofNote: 49)?.maxY == 590 && list.view.contentInset.bottom == 10)
    }

    @Test func theKeyboardDoesNotCoverTheFieldThatRaisedIt() async throws {
      let form = ListForm([""])
      form.show(in: list.view) { form in
        ListSection("s", items: notes(0..<10), cell: NoteView.self)
        FormSection("form") { form.text("Name", \.[0]) }
      }
      await list.settle()
      let field = try #require(list.view.all(UITextField.self).first)
      field.becomeFirstResponder()
      await list.stage.moveKeyboard(to: rect(0, 400, 375, 200))
      await list.settle()
      let row = try #require(
        sequence(first: field as UIView, next: \.superview).first { $0 is any ListCell })
      #expect(list.view.place(of: row).maxY == 400)
    }

    @Test func aListThatTheAppMovesClearOfTheKeyboardGetsNoInset() async {
      await list.show(0..<50)
      await list.stage.moveKeyboard(to: rect(0, 400, 375, 200))
      list.view.frame.size.height = 400
      await list.stage.step()
      #expect(list.view.contentInset.bottom == 0)
    }

    #if os(Linux)
    @Test func aPrependKeepsTheRowAndTheFlingAndARequestStopsIt() async {
      await list.show(20..<60)
      list.view.isDecelerating = true
      list.view.contentOffset.y = 500
      await list.show(0..<60)
      #expect(list.view.place(ofNote: 30)?.minY == 0 && list.view.isDecelerating)
      list.view.scroll(to: 50, in: "s", at: .end)
      await list.stage.step()
      #expect(list.view.place(ofNote: 50)?.maxY == 600 && !list.view.isDecelerating)
    }
    #endif

    @Test func removingRowsAboveKeepsTheRowThoughTheScrollViewClampsItsOffset() async {
      func rows(_ ids: Range<Int>) -> some ListComponent {
        ListSection("s", items: notes(ids), cell: NoteView.self).layout(.list(height: .fixed(50)))
      }
      await list.show { rows(0..<60) }
      list.view.contentOffset.y = 2_000
      // A later pass would mend a wrong offset, so look at the end of this one.
      var offsets: [CGFloat] = []
      list.view.show(
        animated: false, { rows(30..<60) }, completion: { offsets.append(list.view.contentOffset.y) })
      await list.stage.wait { !offsets.isEmpty }
      #expect(offsets == [500] && list.view.place(ofNote: 40)?.minY == 0)
    }

    #if os(Linux)
    @Test func aBounceIsNotClamped() async {
      await list.show(0..<50)
      (list.view.isTracking, list.view.isDragging) = (true, true)
      list.view.contentOffset.y = -80
      await list.stage.step()
      #expect(list.view.contentOffset.y == -80 && list.view.place(ofNote: 0)?.minY == 80)
    }

    @Test func framesRunOnlyWhileSomethingMoves() async {
      await list.show([1, 2])
      await list.settle()
      let idle = Runtime.displayLinks.count
      list.view.show { ListSection("s", items: notes([2, 1]), cell: NoteView.self) }
      await list.stage.wait {
        list.view.showing(NoteView.self).contains { (1..<49).contains(list.view.place(of: $0).minY) }
      }
      #expect(Runtime.displayLinks.count == idle + 1)
      await list.settle()
      #expect(Runtime.displayLinks.count == idle)
    }

    @Test func aListReleasedMidAnimationEndsItsDisplayLink() async {
      await list.settle()
      let idle = Runtime.displayLinks.count
      weak var released: ListScrollView?
      do {
        let other = ListFixture()
        released = other.view
        await other.show([1, 2])
        other.view.show { ListSection("s", items: notes([2]), cell: NoteView.self) }
        await other.stage.step()
      }
      await list.stage.step()
      #expect(released == nil && Runtime.displayLinks.count == idle)
    }

    @Test func reducedMotionSkipsTheAnimation() async {
      await list.show([1, 2])
      UIAccessibility.isReduceMotionEnabled = true
      defer { UIAccessibility.isReduceMotionEnabled = false }
      list.view.show { ListSection("s", items: notes([2, 1]), cell: NoteView.self) }
      await list.stage.step()
      #expect(list.view.place(ofNote: 1)?.minY == 50)
    }
    #endif

    @Test func aLargerTextSizeMeasuresAgain() async {
      await list.show { ListSection("s") { TextRow("Title", subtitle: "Subtitle") } }
      let before = list.view.contentSize.height
      list.stage.window.traitOverrides.preferredContentSizeCategory = .accessibilityExtraLarge
      await list.stage.step()
      #if os(Linux)
      #expect(list.view.contentSize.height == before + 40)
      #else
      #expect(list.view.contentSize.height > before + 20)
      #endif
    }

    @Test func voiceOverReadsInOrderAndTravelsOffScreen() async throws {
      await list.show {
        ListSection("s", items: notes(1...60), cell: NoteView.self).header(
          NoteView.self, Note(id: 0), pinned: true)
      }
      let canvas = try #require(list.view.subviews.first { $0.accessibilityContainerType == .list })
      var heard: [Int] = []
      var current: NoteView?
      while true {
        let order = (canvas.accessibilityElements ?? []).compactMap {
          ($0 as? UIView)?.subviews.first as? NoteView
        }
        current = current == nil ? order.first : order.drop { $0 !== current }.dropFirst().first
        guard let note = current?.note, heard.count < 100 else { break }
        heard.append(note.id)
        #expect(current?.accessibilityTraits.contains(.header) == (note.id == 0))
        let info: [AnyHashable: Any] = [UIAccessibility.focusedElementUserInfoKey: current as Any]
        #if os(Linux)
        Runtime.post(UIAccessibility.elementFocusedNotification, info)
        #else
        NotificationCenter.default.post(
          name: UIAccessibility.elementFocusedNotification, object: nil, userInfo: info)
        #endif
        await list.stage.step()
      }
      #expect(heard == Array(0...60))
    }
  }
}
