import ListwrightTesting
import Testing

@MainActor
final class KeyboardEntryTests {
  let list = HeadlessList(width: 300, height: 400)
  var selected: [Int] = []

  var drawnFocus: [Int] { list.drawnViews.filter(\.state.isFocused).compactMap { $0.content as? Int } }

  init() {
    list.show {
      ListSection("s", items: 0..<100).layout(.list(height: .fixed(50)))
        .actions { _ in RowAction("Delete") {} }
        .onSelect { [unowned self] in selected.append($0) }
    }
    list.settle()
  }

  @discardableResult
  func press(_ key: Keystroke.Key) -> Bool {
    defer { list.settle() }
    return list.engine.input.handle(Keystroke(key), entersList: true)
  }

  @Test(arguments: [Keystroke.Key.return, .space, .down, .end])
  func theFirstKeyOnlyShowsTheFocusOnTheFirstRowInView(key: Keystroke.Key) {
    list.scroll(by: 500)
    #expect(press(key))
    #expect(drawnFocus == [10] && selected == [] && list.offset == 500)
  }

  @Test func laterKeysActEvenOnAFocusThatHasScrolledAway() {
    press(.down)
    press(.down)
    list.scroll(by: 2_000)
    press(.return)
    #expect(selected == [1] && drawnFocus == [1])
  }

  @Test func aFocusThatATapMovedIsShownBeforeAKeyActsOnIt() {
    press(.down)
    list.tap(at: point(100, 175))
    press(.return)
    #expect(selected == [3] && drawnFocus == [3])
    press(.return)
    #expect(selected == [3, 3])
  }

  @Test func theKeyboardEntersAgainAfterItHasLeft() {
    press(.down)
    list.engine.input.setHasKeyboardFocus(false)
    press(.down)
    #expect(drawnFocus == [0])
  }

  @Test func aFirstEscapeClosesAnOpenRowAndIsOtherwiseLeftToTheApp() {
    list.pan(from: point(200, 25), by: -80)
    list.settle()
    #expect(press(.escape) && list.frame(of: 0, in: "s")?.x == 0)
    #expect(!press(.escape))
  }

  @Test func theFirstKeyScrollsAListWithNothingToFocus() {
    list.show(animated: false) { ListSection("s", items: [Int]()).header("Long", height: .fixed(2_000)) }
    list.settle()
    #expect(press(.pageDown) && list.offset > 0)
  }
}
