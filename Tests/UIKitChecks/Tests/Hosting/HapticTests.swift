#if os(Linux)
import ListwrightUIKit
import Testing

@testable import UIKit

extension UIKitTests {
  @MainActor struct HapticTests {
    let list = ListFixture()

    func ticks(during gesture: () async -> Void) async -> Int {
      let before = UISelectionFeedbackGenerator.ticks
      await gesture()
      return UISelectionFeedbackGenerator.ticks - before
    }

    @Test(arguments: [(-100.0, true, 0), (-340, true, 1), (-340, false, 0)])
    func aSwipeTicksOnlyWhereLettingGoWouldAct(distance: Double, allowsFullSwipe: Bool, expected: Int) async {
      var runs = 0
      await list.show {
        ListSection("s", items: notes(0..<4), cell: NoteView.self)
          .actions(allowsFullSwipe: allowsFullSwipe) { _ in RowAction("Delete") { runs += 1 } }
      }
      let count = await ticks { await list.pan(from: CGPoint(x: 360, y: 20), by: CGPoint(x: distance, y: 0)) }
      #expect(count == expected && runs == expected)
    }

    @Test(arguments: [(30.0, 1), (135, 2)])
    func aDragTicksAsItLiftsAndAsItTakesAnotherPlace(end: Double, expected: Int) async {
      await list.show { ListSection("s", items: notes(0..<4), cell: NoteView.self).onMove { _ in } }
      #expect(await ticks { _ = await list.drag(from: 25, to: end) } == expected)
    }
  }
}
#endif
