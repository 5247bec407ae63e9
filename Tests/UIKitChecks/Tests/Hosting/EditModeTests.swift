#if os(Linux)
import ListwrightUIKit
import Testing
@testable import UIKit

extension UIKitTests {
  /// Edit mode, looks, and what a pointer and a keyboard do.
  @MainActor struct EditModeTests {
    let list = ListFixture()

    var selected: [Int] { list.view.selectedItems(Note.self).map(\.id) }

    func isGrab(_ recognizer: UIGestureRecognizer) -> Bool {
      (recognizer as? UILongPressGestureRecognizer)?.minimumPressDuration == 0
    }

    func symbols(beside id: Int) -> [String?] {
      list.view.noteView(id)?.superview?.all(UIImageView.self).map(\.image?.name) ?? []
    }

    func type(_ code: UIKeyboardHIDUsage, _ characters: String, _ modifiers: UIKeyModifierFlags = []) async {
      let key = UIKey(code, modifiers)
      (key.characters, key.charactersIgnoringModifiers) = (
        characters, code == .keyboardSlash ? "/" : characters
      )
      Keyboard.press(key)
      await list.settle()
    }

    @Test func marksAndHandlesStandBesideTheCellAndTakeATouchAtOnce() async {
      var moves: [ItemMove] = []
      await list.show {
        ListSection("s", items: notes(0..<6), cell: NoteView.self).onMove { moves.append($0) }
      }
      #expect(await !list.trace([CGPoint(x: 20, y: 25)], with: isGrab))
      list.view.isEditing = true
      await list.settle()
      #expect(list.view.place(ofNote: 1) == rect(40, 50, 295, 50))
      await list.trace([CGPoint(x: 20, y: 75), CGPoint(x: 20, y: 175)], with: isGrab)
      await list.trace([CGPoint(x: 20, y: 125)], with: isGrab)
      #expect(selected == [1, 3])
      #expect(symbols(beside: 1) == ["system checkmark.circle.fill", "system line.3.horizontal"])
      #expect(symbols(beside: 2).first == "system circle")
      await list.trace([CGPoint(x: 355, y: 25), CGPoint(x: 355, y: 135)], with: isGrab)
      #expect(moves.map(\.successor) == [3])
      list.view.isEditing = false
      await list.settle()
      #expect(list.view.place(ofNote: 1) == rect(0, 50, 375, 50) && symbols(beside: 1) == [])
    }

    @Test func aLookIsDrawnAroundAnyCellAndTakenAwayAgain() async {
      func rows(_ look: SectionLook?) async -> [UIView] {
        await list.show { ListSection("s", items: notes(0..<3), cell: NoteView.self).look(look) }
        return list.view.showing(NoteView.self).compactMap(\.superview)
      }
      let grouped = await rows(.insetGrouped)
      #expect(
        grouped.map(\.layer.maskedCorners.rawValue) == [3, 0, 12] && grouped.allSatisfy(\.clipsToBounds))
      #expect(grouped.map { $0.separatorFrame?.maxY } == [50, 50, nil])
      #expect(grouped.allSatisfy { $0.backgroundColor == .secondarySystemGroupedBackground })
      let plain = await rows(nil)
      #expect(
        plain.count == 3
          && plain.allSatisfy {
            $0.backgroundColor == nil && $0.layer.cornerRadius == 0 && $0.separatorFrame == nil
          })
    }

    @Test func eachRowHasItsOwnSeparatorAndBackground() async {
      func rows(_ ids: [Int]) async -> [UIView] {
        await list.show {
          ListSection("s", items: notes(ids), cell: NoteView.self)
            .separator { [0: .hidden, 1: .inset(leading: 56, trailing: 9)][$0.id] }
            .rowBackground { [0: ListColor(uiColor: .systemRed), 1: .accent][$0.id] }
        }
        return list.view.showing(NoteView.self).compactMap(\.superview)
      }
      func fills(_ rows: [UIView]) -> [UIColor?] { rows.map { $0.subviews.first?.backgroundColor } }
      let first = await rows([0, 1, 2, 3])
      #expect(
        first.map { $0.separatorFrame.map { [$0.minX, $0.maxX] } } == [nil, [56, 366], [16, 375], nil])
      #expect(fills(first) == [.systemRed, UIColor.tintColor.withAlphaComponent(0.15), nil, nil])
      _ = await rows([])
      #expect(fills(await rows([4, 5, 6, 7])).allSatisfy { $0 == nil })
    }

    @Test func aRowIsDeletedByItsControlAndByEitherKey() async {
      var deleted: [Int] = []
      await list.show {
        ListSection("s", items: notes(0..<3), cell: NoteView.self).onDelete { deleted += $0.map(\.id) }
      }
      list.view.isEditing = true
      await list.settle()
      #expect(symbols(beside: 1) == ["system minus.circle.fill", "system circle"])
      for x in [20.0, 350] {
        list.stage.press(x, 75)([])
        await list.settle()
      }
      list.view.selection = [ItemKey(2, in: "s")]
      for key in [UIKeyboardHIDUsage.keyboardDeleteOrBackspace, .keyboardDeleteForward] {
        await type(key, "")
      }
      #expect(deleted == [1, 2, 2])
    }

    @Test func aFingersTapOrAPointersDoubleClickActivates() async {
      var opened: [Int] = []
      await list.show {
        ListSection("s", items: notes(0..<3), cell: NoteView.self).onActivate { opened.append($0.id) }
      }
      for (y, type, count) in [
        (10, UITouch.TouchType.direct, 1), (60, .indirectPointer, 1), (110, .indirectPointer, 1),
        (110, .indirectPointer, 2),
      ] {
        list.stage.press(100, CGFloat(y), type: type, tapCount: count)([])
        await list.settle()
      }
      #expect(opened == [0, 2] && list.view.noteView(0)?.accessibilityTraits == .button)
    }

    @Test func aPointerHoversAndDrawsARubberBand() async {
      await list.show(0..<4)
      await list.trace([CGPoint(x: 100, y: 10), CGPoint(x: 100, y: 60)]) { $0 is UIHoverGestureRecognizer }
      #expect(
        list.view.showing(NoteView.self).map { $0.states.contains(where: \.isHovered) } == [
          true, true, false, false,
        ])
      #expect(list.view.noteView(1)?.states.last?.isHovered == false)
      let path = [CGPoint(x: 100, y: 400), CGPoint(x: 120, y: 300), CGPoint(x: 150, y: 120)]
      #expect(await !list.trace(path) { $0.allowedTouchTypes == [3] })
      list.view.selectionMode = .multiple
      await list.trace(path) { $0.allowedTouchTypes == [3] }
      #expect(selected == [2, 3] && list.diagnostics == [])
    }

    @Test func aPointerMovesARowAtOnceAndNoPinchBeginsMeanwhile() async throws {
      var log: [String] = []
      await list.show {
        ListSection("s", items: notes(0..<3), cell: NoteView.self).onMove { log.append("move \($0.item.id)") }
        ListSection("grid", items: notes(10..<20), cell: NoteView.self).layout(.grid(columns: 2))
          .onZoom(columns: 1...4) { _ in }
      }
      let recognizers = list.view.gestureRecognizers ?? []
      let pan = try #require(recognizers.first { $0.allowedTouchTypes == [3] } as? UIPanGestureRecognizer)
      let pinch = try #require(recognizers.first { $0 is UIPinchGestureRecognizer })
      pinch.locationInWindow = CGPoint(x: 100, y: 250)
      (pan.locationInWindow, pan.translation) = (CGPoint(x: 100, y: 35), CGPoint(x: 0, y: 10))
      #expect(pan.enter(.began) && !pinch.enter(.began))
      (pan.locationInWindow.y, pan.translation.y) = (135, 110)
      pan.enter(.changed)
      await list.settle()
      pan.enter(.ended)
      #expect(log == ["move 0"] && pinch.enter(.began))
    }

    @Test func everyKeyReachesTheAppAndTypingSelects() async {
      var strokes: [Keystroke] = []
      list.view.selectionMode = .multiple
      list.view.onKeystroke = {
        strokes.append($0)
        return false
      }
      await list.show {
        ListSection("s", items: [Note(id: 0, text: "Ash"), Note(id: 1, text: "Birch")], cell: NoteView.self)
          .typeToSelect(\.text)
      }
      list.view.becomeFirstResponder()
      await type(.keyboardB, "b")
      #expect(selected == [1])
      await type(.keyboardA, "a", .command)
      #expect(selected == [0, 1])
      await type(.keyboardLeftShift, "", .shift)
      await type(.keyboardSlash, "?", .shift)
      await type(.keyboardDeleteOrBackspace, "\u{8}")
      await type(.keyboardF2, "")
      await type(.keyboardUpArrow, "", [.alternate, .control])
      #expect(
        strokes.dropFirst(2) == [
          Keystroke("?"), Keystroke(.backspace), Keystroke(.function(2)),
          Keystroke(.up, modifiers: [.alt, .system]),
        ])
    }
  }
}
#endif
