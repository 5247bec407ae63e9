#if os(Linux)
import ListwrightUIKit
import Testing

@testable import UIKit

extension UIKitTests {
  @MainActor struct SteeringTests {
    let list = ListFixture()

    @Test func aPinchZoomsOnlyAGridThatAsksForIt() async throws {
      let pinch = try #require(
        list.view.gestureRecognizers?.compactMap { $0 as? UIPinchGestureRecognizer }.first)
      pinch.locationInWindow = CGPoint(x: 100, y: 100)
      await list.show(0..<5)
      #expect(!pinch.enter(.began))
      var counts: [Int] = []
      await list.show {
        ListSection("s", items: notes(0..<90), cell: NoteView.self).layout(.grid(columns: 6)).onZoom(
          columns: 1...9
        ) { counts.append($0) }
      }
      #expect(pinch.enter(.began))
      pinch.scale = 2
      pinch.enter(.changed)
      pinch.enter(.ended)
      await list.settle()
      #expect(counts == [3])
    }

    @Test func theIndexStaysInViewAndIsScrubbedAndAdjusted() async throws {
      await list.show {
        for name in ["A", "B", "C", "D"] {
          ListSection(name, items: notes(0..<20), cell: NoteView.self).layout(.list(height: .fixed(50)))
            .indexTitle(name)
        }
      }
      let strip = try #require(list.view.subviews.first { $0.accessibilityTraits.contains(.adjustable) })
      let press = try #require(strip.gestureRecognizers?.first)
      press.locationInWindow = CGPoint(x: 360, y: 305)
      let ticks = UISelectionFeedbackGenerator.ticks
      press.enter(.began)
      press.enter(.changed)
      #expect(UISelectionFeedbackGenerator.ticks == ticks + 1)
      press.enter(.ended)
      await list.settle()
      #expect(list.view.contentOffset.y == 2_000 && strip.accessibilityValue == "C")
      #expect(list.stage.window.hitTest(CGPoint(x: 360, y: 305), with: nil)?.isDescendant(of: strip) == true)
      strip.accessibilityDecrement()
      await list.settle()
      #expect(list.view.contentOffset.y == 1_000 && strip.accessibilityValue == "B")
      await list.show(0..<5)
      #expect(strip.superview == nil)
    }

    @Test func aListThatSnapsTakesOverFromUIKitsFling() async {
      await list.show(0..<100)
      list.view.snapping = .pages
      (list.view.isTracking, list.view.isDragging) = (true, true)
      for offset in [200.0, 400] {
        list.view.contentOffset.y = offset
        await list.stage.step()
      }
      (list.view.isTracking, list.view.isDragging, list.view.isDecelerating) = (false, false, true)
      list.view.panGestureRecognizer.enter(.ended)
      await list.settle()
      #expect(list.view.contentOffset.y == 600 && !list.view.isDecelerating)
    }
  }
}
#endif
