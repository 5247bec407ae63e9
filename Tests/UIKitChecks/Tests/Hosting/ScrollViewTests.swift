import ListwrightUIKit
import Testing
import UIKit

extension UIKitTests {
  /// What an app expects of any scroll view.
  @MainActor struct ScrollViewTests {
    let list = ListFixture()

    func showFixedRows(_ count: Int) async {
      await list.show {
        ListSection("s", items: 0..<count) { ListRow(NoteView.self, Note(id: $0)) }
          .layout(.list(height: .fixed(50))).indexTitle("S")
      }
    }

    @Test func anOffsetThatIsSetWithAnInsetIsKept() async {
      await showFixedRows(100)
      list.view.contentInset.top = 40
      list.view.contentOffset.y = 1_000
      await list.stage.step()
      #expect(list.view.contentOffset.y == 1_000 && list.view.place(ofNote: 21)?.minY == 50)
    }

    @Test func bouncingIsTheAppsToTurnOffAndFollowsTheAxis() async {
      await list.show(0..<3)
      #expect(list.view.alwaysBounceVertical && !list.view.alwaysBounceHorizontal)
      list.view.axis = .horizontal
      await list.show(0..<4)
      #expect(!list.view.alwaysBounceVertical && list.view.alwaysBounceHorizontal)
      list.view.alwaysBounceHorizontal = false
      await list.show(0..<5)
      #expect(!list.view.alwaysBounceHorizontal)
    }

    @Test func theMillionthRowIsWithinAutoLayoutsLimits() async throws {
      list.view.checksIdentity = false
      await showFixedRows(1_000_000)
      list.view.scroll(toEdge: .end)
      // The index takes 24 points of the width.
      await list.stage.wait { list.view.place(ofNote: 999_999) == rect(0, 550, 351, 50) }
      let row = try #require(list.view.noteView(999_999))
      #expect(sequence(first: row as UIView, next: \.superview).allSatisfy { abs($0.center.y) < 100_000 })
      #expect(list.stage.window.hitTest(CGPoint(x: 100, y: 575), with: nil) === row)
    }

    @Test func aRowThatIsBeingEditedFarAwayIsWithinAutoLayoutsLimits() async throws {
      final class FieldCell: UITextField, ListCell {
        static func make() -> FieldCell { FieldCell() }
        func configure(with number: Int) {}
      }
      list.view.show(animated: false) {
        ListSection("s", items: 0..<100_000, cell: FieldCell.self).layout(.list(height: .fixed(50)))
      }
      await list.stage.wait { !list.view.showing(FieldCell.self).isEmpty }
      let field = try #require(list.view.showing(FieldCell.self).first)
      #expect(field.becomeFirstResponder())
      list.view.scroll(toEdge: .end)
      await list.stage.wait { list.view.contentOffset.y > 4_000_000 }
      #expect(field.isFirstResponder && abs(field.superview?.center.y ?? .infinity) <= 2_000_000)
    }

    @Test func anAnimatedScrollOfUIKitsCountsAsCoastingAndLands() async {
      guard #available(iOS 17.4, *) else { return }
      await list.show(0..<300)
      list.view.scroll(toEdge: .end)
      await list.stage.wait { list.view.shownNotes.last == 299 }
      var phases: [ScrollState.Phase] = []
      list.view.onScroll = { phases.append($0.phase) }
      list.view.setContentOffset(.zero, animated: true)
      await list.stage.wait { !list.view.isScrollAnimating && phases.last == .idle }
      #expect(phases.contains(.coasting) && list.view.place(ofNote: 0)?.minY == 0)
    }

    @Test func aRequestStopsAnAnimatedScrollOfUIKits() async {
      guard #available(iOS 17.4, *) else { return }
      await showFixedRows(300)
      list.view.setContentOffset(CGPoint(x: 0, y: 9_000), animated: true)
      await list.stage.wait { list.view.contentOffset.y > 0 }
      list.view.scroll(to: 20, in: "s", at: .start)
      await list.stage.wait { !list.view.isScrollAnimating }
      await list.stage.step()
      #expect(list.view.place(ofNote: 20)?.minY == 0)
    }

    @Test func aDragThatStartsOnAButtonScrollsAndOneOnASliderDoesNot() {
      #expect(list.view.touchesShouldCancel(in: UIButton(type: .system)))
      #expect(!list.view.touchesShouldCancel(in: UISlider()))
    }

    @Test func aBarThatChangesItsHeightDoesNotLayOutAgainWhatIgnoresIt() async {
      let calls = CallCount()
      for (height, expected) in [(LayoutDimension.absolute(50), 0), (.fractionalHeight(0.1), 1)] {
        let layout = SectionLayout.compositional {
          LayoutGroup.custom(height: height) { size in
            calls.add()
            return [ListRect(x: 0, y: 0, width: size.width, height: size.height)]
          }
        }
        await list.show { ListSection("s", items: notes(0..<50), cell: NoteView.self).layout(layout) }
        let before = calls.value
        list.view.contentInset.top += 10
        await list.stage.step()
        #expect(calls.value - before == expected)
      }
    }
  }
}

/// Counts the calls of a layout's closure, which must be `Sendable`.
private final class CallCount: @unchecked Sendable {
  private(set) var value = 0

  func add() { value += 1 }
}
