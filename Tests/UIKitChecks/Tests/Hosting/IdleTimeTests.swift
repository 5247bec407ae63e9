#if os(Linux)
import ListwrightUIKit
import Testing

@testable import UIKit

extension UIKitTests {
  @MainActor struct IdleTimeTests {
    /// A cell whose cost is in its layout, as that of a SwiftUI row of a fixed height is.
    final class SlowView: NoteView {
      private var laidOut: Note?

      override func layoutSubviews() {
        super.layoutSubviews()
        if laidOut != note { Runtime.time += 0.004 }
        laidOut = note
      }
    }

    let list = ListFixture()

    func show() {
      list.view.show(animated: false) {
        ListSection("s", items: notes(0..<900), cell: SlowView.self).layout(
          .grid(columns: 4, height: .fixed(100)))
      }
    }

    @Test func aLayoutMakesOnlyWhatShowsAndTheRestFollowsUntilTheListRests() async {
      show()
      list.view.layoutIfNeeded()
      #expect(list.view.cell(for: 23, in: "s") != nil && list.view.cell(for: 24, in: "s") == nil)
      await list.settle()
      #expect(list.view.cell(for: 31, in: "s") != nil && Runtime.displayLinks.isEmpty)
    }

    @Test func noLayoutOfAScrollPaysForACell() async {
      show()
      await list.settle()
      for _ in 0..<60 {
        let start = Runtime.time
        list.view.contentOffset.y += 30
        list.view.layoutIfNeeded()
        #expect(Runtime.time == start)
        for _ in 0..<6 { await Task {}.value }
        Runtime.advance(by: 1 / 60)
      }
      #expect(list.view.shownNotes.first == 72)
      await list.settle()
    }

    @Test func aListThatLeavesItsWindowStopsAskingForFrames() async {
      show()
      list.view.layoutIfNeeded()
      list.view.removeFromSuperview()
      await list.settle()
      #expect(Runtime.displayLinks.isEmpty)
    }
  }
}
#endif
