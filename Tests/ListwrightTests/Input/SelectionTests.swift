import ListwrightTesting
import Testing

@MainActor
final class SelectionTests {
  let list = HeadlessList.sample()
  var notices: [String] = []

  init() {
    list.selectionMode = .multiple
    list.onSelectionChange = { [unowned self] in notices.append(Self.text($0)) }
  }

  static func text(_ keys: Set<ItemKey>) -> String { keys.map(\.id.description).sorted().joined() }
  var selected: String { Self.text(list.selection) }

  @Test func aSingleSelectionStaysSingleWhenOneOfTwoRepeatsGoesToAnotherSection() {
    list.selectionMode = .single
    list.show(messages("abca"))
    list.tap(at: point(100, 10))
    list.show {
      ListSection("s", items: messages("bca"))
      ListSection("z", items: messages("a"))
    }
    list.settle()
    #expect(selected == "a")
  }

  @Test(arguments: [true, false])
  func selectionFollowsIDsAndARemovalNotifiesOnce(animated: Bool) {
    list.show(messages("abc"))
    list.selection = [ItemKey("b", in: "s"), ItemKey("c", in: "s")]
    list.settle()
    list.show(messages("xca") + [Message("b", "new")], animated: animated)
    #expect(selected == "bc" && notices.isEmpty)
    #expect(
      ["x", "c", "a", "b"].map { list.state(of: $0, in: "s")?.isSelected } == [false, true, false, true])
    list.show(messages("xab"), animated: animated)
    list.settle()
    #expect(selected == "b" && notices == ["b"])
  }

  @Test func selectionGoesWithAnItemToAnotherSectionEvenOffScreen() {
    func show(_ split: Int) {
      list.show {
        ListSection("s", items: messages(0..<split))
        ListSection("t", items: messages(split..<300))
      }
    }
    show(200)
    list.selection = [ItemKey("m150", in: "s")]
    list.focusedItem = ItemKey("m160", in: "s")
    list.settle()
    show(100)
    #expect(list.selection == [ItemKey("m150", in: "t")] && list.focusedItem == ItemKey("m160", in: "t"))
  }

  @Test func shiftAndControlSelectRangesAcrossSectionsAndRunNoAction() {
    var taps = ""
    list.show {
      ListSection("s", items: messages("abc")).onSelect { taps += $0.id }
      ListSection("t", items: messages("defg")).selectable { $0.id != "d" }
    }
    list.tap("b", in: "s")
    list.tap("e", in: "t", modifiers: .shift)
    list.tap("g", in: "t", modifiers: .control)
    list.tap("c", in: "s", modifiers: .control)
    list.tap("a", in: "s", modifiers: [.shift, .control])
    list.tap("a", in: "s", modifiers: .shift)
    list.tap("d", in: "t")
    list.tap("f", in: "t")
    #expect(notices == ["b", "bce", "bceg", "beg", "abceg", "abc", "f"])
    #expect(taps == "b")
  }

  @Test func aFingerTogglesAMultipleSelection() {
    list.show(messages("abc"))
    for id in ["a", "c", "a"] { list.tap(id, in: "s", modifiers: .touch) }
    #expect(notices == ["a", "ac", "c"])
  }

  @Test func singleModeKeepsOneAndUnknownKeysAreDropped() {
    list.selectionMode = .single
    list.show(messages("abc"))
    list.selection = Set(["c", "b", "nothing"].map { ItemKey($0, in: "s") })
    #expect(selected == "b")
    list.tap("a", in: "s", modifiers: .shift)
    #expect(selected == "a")
  }

  @Test func aPressHighlightsOnlyARowThatRespondsAndLeavingItIsNoTap() {
    var taps = 0
    list.selectionMode = .none
    list.show {
      ListSection("s", items: messages("ab")).onSelect { _ in taps += 1 }
      ListSection("t", items: messages("c"))
    }
    list.press(at: point(10, 10))
    #expect(list.probe("a")?.state?.isHighlighted == true)
    list.release(at: point(10, 60))
    list.press(at: point(10, 110))
    #expect(!list.snapshot.contains("highlighted") && taps == 0 && selected == "")
  }
}
