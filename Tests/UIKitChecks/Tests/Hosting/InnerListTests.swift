#if os(Linux)
import ListwrightUIKit
import Testing
@testable import UIKit

extension UIKitTests {
  /// A list that is as long as its rows, and a list in another's cell.
  @MainActor struct InnerListTests {
    /// A list of its own, which is as long as its rows up to 120 points.
    final class Fitted: UIView, ListCell {
      let inner = ListScrollView(frame: .zero)

      func configure(with count: Int) {
        if inner.superview == nil { addSubview(inner) }
        inner.fittingLimit = 120
        inner.show(animated: false) {
          ListSection("s", items: notes(0..<count), cell: NoteView.self).onInsert(of: String.self) { _, _ in }
        }
      }

      override func sizeThatFits(_ size: CGSize) -> CGSize { inner.sizeThatFits(size) }
      override func layoutSubviews() { inner.frame = bounds }
    }

    let list = ListFixture()

    @Test func theIntrinsicHeightFollowsTheRowsUpToTheLimit() async {
      await list.show(0..<3)
      #expect(list.view.intrinsicContentSize == CGSize(width: -1, height: -1))
      list.view.fittingLimit = 900
      for (count, height) in [(3, 150.0), (16, 800), (500, 900)] {
        await list.show(0..<count)
        #expect(list.view.intrinsicContentSize == CGSize(width: -1, height: height))
      }
      #expect(!list.view.alwaysBounceVertical)
      list.view.fittingLimit = nil
      await list.settle()
      #expect(list.view.alwaysBounceVertical && list.view.intrinsicContentSize.height == -1)
    }

    @Test func aListInACellGivesThatCellItsLength() async throws {
      await list.show { ListSection("s", items: [1, 9], cell: Fitted.self) }
      var heights: [Double?] { [1, 9].map { list.view.frame(of: $0, in: "s")?.height } }
      #expect(heights == [50, 120])
      try #require(list.view.cell(for: 1, in: "s") as? Fitted).configure(with: 2)
      await list.settle()
      #expect(heights == [100, 120])
    }

    @Test func theOuterListScrollsForADragOverAnInnerOne() async throws {
      await list.show { ListSection("s", items: 3..<30, cell: Fitted.self) }
      let y = list.view.bounds.height - 4
      let id = try #require(list.view.item(at: ListPoint(x: 100, y: y))?.id.base as? Int)
      let inner = try #require(list.view.cell(for: id, in: "s") as? Fitted).inner
      let drag = DragSession([NSItemProvider(object: NSString(string: "text"))])
      #expect(drag.move(over: inner, y: y) == .copy)
      await list.settle()
      #expect(list.view.frame(of: 29, in: "s") != nil)
      drag.end(over: inner, from: nil, drops: false)
      list.view.scroll(toEdge: .start)
      await list.settle()
      #expect(list.view.frame(of: 3, in: "s")?.y == 0)
    }
  }
}
#endif
