#if os(Linux)
import ListwrightUIKit
import Testing
@testable import UIKit

extension UIKitTests {
  @MainActor struct KeyboardInsetTests {
    let list = ListFixture()
    let docked = rect(0, 400, 375, 200)
    let hidden = rect(0, 600, 375, 200)

    @Test func aListMadeWhileTheKeyboardIsUpGetsItsInset() async {
      Keyboard.move(to: docked)
      let late = ListScrollView(frame: .zero)
      list.stage.show(late)
      await list.settle()
      #expect(late.contentInset.bottom == 200)
    }

    @Test func aHiddenKeyboardIsForgottenWhenTheScreenTurns() async {
      Keyboard.move(to: docked)
      Keyboard.move(to: hidden, isHiding: true)
      list.view.frame.size = CGSize(width: 300, height: 750)
      await list.settle()
      #expect(list.view.contentInset.bottom == 0)
    }

    @Test func theInsetMovesWithTheKeyboard() async {
      await list.show(0..<50)
      Keyboard.move(to: docked, duration: 0.25)
      var insets: [CGFloat] = []
      await list.stage.wait {
        insets.append(list.view.contentInset.bottom)
        return insets.last == 200
      }
      #expect(Set(insets).count > 8 && insets == insets.sorted())
    }

    @Test(arguments: [false, true]) func anInsetThatTheAppSetsMeanwhileIsKept(isAdded: Bool) async {
      Keyboard.move(to: docked)
      await list.settle()
      list.view.contentInset.bottom = 30 + (isAdded ? list.view.contentInset.bottom : 0)
      await list.settle()
      #expect(list.view.contentInset.bottom == 230)
      Keyboard.move(to: hidden, isHiding: true)
      await list.settle()
      #expect(list.view.contentInset.bottom == 30 && list.view.verticalScrollIndicatorInsets.bottom == 0)
    }

    @Test(arguments: [UIScrollView.ContentInsetAdjustmentBehavior.always, .never])
    func theSafeAreaIsCountedOnce(behavior: UIScrollView.ContentInsetAdjustmentBehavior) async {
      (list.view.contentInsetAdjustmentBehavior, list.view.safeAreaInsets.bottom) = (behavior, 34)
      Keyboard.move(to: docked)
      await list.settle()
      #expect(list.view.adjustedContentInset.bottom == 200)
    }

    @Test func theInsetCanBeTurnedOff() async {
      Keyboard.move(to: docked)
      await list.settle()
      list.view.avoidsKeyboard = false
      await list.settle()
      #expect(list.view.contentInset.bottom == 0)
    }

    @Test func theSafeAreaIsNotTakenForAKeyboard() async {
      list.stage.screen.view.safeAreaInsets.bottom = 34
      await list.show(0..<40)
      #expect(list.view.contentInset.bottom == 0)
    }
  }
}
#endif
