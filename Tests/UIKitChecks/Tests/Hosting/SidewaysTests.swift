import ListwrightUIKit
import Testing

#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

extension UIKitTests {
  @MainActor struct SidewaysTests {
    let list = ListFixture()

    func show(breadth: Double) async {
      await list.show {
        ListSection("wide", items: notes([1]), cell: NoteView.self).scrollsSideways(breadth: breadth)
        ListSection("still", items: notes([2]), cell: NoteView.self)
      }
    }

    /// The distance from the list's leading side to the broad row's.
    func leadingSide(isMirrored: Bool) -> CGFloat? {
      list.view.place(ofNote: 1).map { isMirrored ? 375 - $0.maxX : $0.minX }
    }

    @Test(arguments: [false, true]) func aBroadSectionScrollsBetweenTheInsets(isMirrored: Bool) async {
      list.view.semanticContentAttribute = isMirrored ? .forceRightToLeft : .forceLeftToRight
      #if os(Linux)
      list.view.contentInsetAdjustmentBehavior = .always
      list.view.safeAreaInsets = UIEdgeInsets(top: 0, left: 40, bottom: 0, right: 20)
      #else
      list.view.contentInset = UIEdgeInsets(top: 0, left: 40, bottom: 0, right: 20)
      #endif
      let inset: CGFloat = isMirrored ? 20 : 40
      await show(breadth: 1_000)
      #expect(leadingSide(isMirrored: isMirrored) == inset && list.view.contentSize.width == 1_000)

      list.view.contentOffset.x += isMirrored ? -100 : 100
      await list.settle()
      await show(breadth: 1_200)
      #expect(leadingSide(isMirrored: isMirrored) == inset - 100 && list.view.sidewaysOffset == 100)

      list.view.sidewaysOffset = 5_000
      await list.settle()
      #expect(list.view.contentOffset.x == (isMirrored ? -40 : 845) && list.view.sidewaysOffset == 885)
      #expect(list.view.place(ofNote: 2) == rect(40, 50, 315, 50))

      await show(breadth: 100)
      #expect(list.view.contentOffset.x == -40 && list.view.place(ofNote: 1) == rect(40, 0, 315, 50))
    }

    @Test func aHorizontalListScrollsUpAndDown() async {
      list.view.axis = .horizontal
      await show(breadth: 1_000)
      list.view.sidewaysOffset = 150
      await list.settle()
      #expect(list.view.contentOffset.y == 150 && list.view.place(ofNote: 1)?.minY == -150)
    }
  }
}
