import HostContract
import ListwrightUIKit
import Testing

#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

/// A list that the contract acts on, and looks at, through UIKit alone wherever a test can.
@MainActor
final class ScrollViewSubject: ContractSubject {
  final class Cell: UIView, BlockCell {
    let record = BlockRecord()

    func recordDidChange() { accessibilityLabel = record.block?.text }

    override func sizeThatFits(_ size: CGSize) -> CGSize {
      CGSize(width: size.width, height: record.block?.height(forWidth: size.width) ?? 0)
    }
  }

  private let stage = Stage()
  private let view = ListScrollView(frame: .zero)

  init(width: Double, height: Double) {
    view.register(Cell.self)
    stage.show(view)
    resize(width: width, height: height)
  }

  var list: any HostedList { view }
  var offset: Double { view.contentOffset.y }
  var contentLength: Double { view.contentSize.height }

  var drawn: [(cell: any BlockCell, frame: ListRect)] {
    let showing = view.showing(Cell.self)
    let order = (view.subviews.first?.accessibilityElements ?? []).flatMap {
      ($0 as? UIView)?.all(Cell.self) ?? []
    }
    return order.filter(showing.contains).map { cell in
      let frame = view.place(of: cell)
      return (cell, ListRect(x: frame.minX, y: frame.minY, width: frame.width, height: frame.height))
    }
  }

  func settle() {
    // Off screen the list waits for the main actor's next turn, which a test that never suspends cannot give.
    if view.window == nil { view.layoutIfNeeded() }
    let deadline = Date(timeIntervalSinceNow: 30)
    var isAtRest: Bool
    repeat {
      #if os(Linux)
      Runtime.advance(by: 1 / 60)
      isAtRest = stage.isAtRest
      #else
      // UIKit does not tell which display links run, so the sign of rest is a frame that changes no view.
      stage.window.layoutIfNeeded()
      let before = view.all(Cell.self).map(view.place(of:))
      NextFrame().block(until: deadline)
      stage.window.layoutIfNeeded()
      isAtRest = view.all(Cell.self).map(view.place(of:)) == before
      #endif
    } while !isAtRest && Date() < deadline
    #expect(isAtRest, "The list never comes to rest.")
  }

  func scroll(by distance: Double) {
    view.contentOffset.y = max(0, min(offset + distance, contentLength - view.bounds.height))
  }

  func resize(width: Double, height: Double) {
    view.frame.size = CGSize(width: width, height: height)
  }

  func setOnScreen(_ isOnScreen: Bool) {
    if isOnScreen { stage.window.addSubview(view) } else { view.removeFromSuperview() }
  }

  func tap(at point: ListPoint) {
    #if os(Linux)
    stage.press(point.x, point.y)([])
    #else
    // UIKit lets no test make a touch.
    view.engine.input.press(at: point)
    view.engine.input.release(at: point, modifiers: .touch)
    #endif
  }

  #if !os(Linux)
  deinit {
    MainActor.assumeIsolated { view.removeFromSuperview() }
  }
  #endif
}

extension UIKitTests {
  @MainActor struct ContractTests {
    @Test func aListScrollViewKeepsTheHostContract() {
      #expect(!ContractCase.all.isEmpty)
      for contractCase in ContractCase.all { #expect(contractCase.run(on: ScrollViewSubject.self) == []) }
    }
  }
}
