#if GTK
import CListwrightGTK
import XCTest

@testable import ListwrightGTK

/// The keystrokes that an app is given, from the keys at fixed places under several layouts.
@preconcurrency @MainActor
final class ShortcutTests: ListTestCase {
  /// X's codes for some keys, by what they type in the US layout.
  private let codes = ["1": 10, "=": 21, "q": 24, "w": 25, "[": 34, "d": 40, ";": 47, "m": 58, "/": 61]

  private func assertStrokes(
    under layouts: String, _ cases: KeyValuePairs<String, Keystroke>, line: UInt = #line
  ) {
    var strokes: [Keystroke] = []
    show(3)
    list.onKeystroke = {
      strokes.append($0)
      return true
    }
    Desktop.click(100, 25)
    // The server gives the keyboard the layout of xdotool's device once that has sent a key.
    Desktop.key("shift")
    Desktop.run("setxkbmap", ["-layout", layouts])
    defer {
      Desktop.run("setxkbmap", ["-layout", "us"])
      Desktop.deliverInput()
    }
    Desktop.deliverInput()
    for (keys, _) in cases {
      let modifiers = ["ctrl": 37, "shift": 50, "alt": 64, "super": 133]
      Desktop.key(
        keys.split(separator: " ").map { "\(modifiers[String($0)] ?? codes[String($0)] ?? 0)" }.joined(
          separator: "+"))
    }
    expect(strokes, becomes: cases.map(\.value), line: line)
  }

  func testShiftIsLeftOutWhereItTypesASymbol() {
    assertStrokes(
      under: "us",
      [
        "shift /": Keystroke("?"), "ctrl shift =": Keystroke("+", modifiers: .control),
        "shift d": Keystroke("d", modifiers: .shift),
        "ctrl shift d": Keystroke("d", modifiers: [.control, .shift]),
      ])
  }

  func testAShortcutUnderAnotherScriptHasItsLatinKey() {
    assertStrokes(
      under: "ru,us",
      [
        "ctrl d": Keystroke("d", modifiers: .control), "alt w": Keystroke("w", modifiers: .alt),
        "super q": Keystroke("q", modifiers: .system),
        "ctrl shift d": Keystroke("d", modifiers: [.control, .shift]),
        "ctrl [": Keystroke("[", modifiers: .control), "d": Keystroke("в"),
      ])
  }

  func testPunctuationInThePlaceOfALetterGivesWayOnlyIfTheLayoutLacksThatLetter() {
    assertStrokes(under: "il,us", ["ctrl w": Keystroke("w", modifiers: .control)])
    assertStrokes(under: "gr,us", ["ctrl q": Keystroke("q", modifiers: .control)])
    assertStrokes(
      under: "fr,us",
      [
        "ctrl m": Keystroke(",", modifiers: .control), "ctrl q": Keystroke("a", modifiers: .control),
        "ctrl shift 1": Keystroke("1", modifiers: .control),
      ])
    assertStrokes(under: "de,us", ["ctrl ;": Keystroke("ö", modifiers: .control)])
  }
}
#endif
