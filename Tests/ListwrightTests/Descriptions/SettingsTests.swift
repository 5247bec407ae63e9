import ListwrightTesting
import Testing

@MainActor
struct SettingsTests {
  final class Counter: SectionController {
    var extra = 0
    var context: SectionContext?

    func section(for count: Int, in context: SectionContext) -> some ListComponent {
      self.context = context
      return ListSection(context.id, items: 0..<count + extra).layout(.list(height: .fixed(50)))
    }
  }

  let list = HeadlessList.sample()
  let tooMany = 50_000_001

  @Test func assigningEverySettingItsPresentValueDoesNothing() {
    (list.selectionMode, list.sectionSpacing, list.contentInsets.top) = (.multiple, .nan, .nan)
    list.show(messages("ab"))
    list.tap("a", in: "s")
    let diagnostics = list.diagnostics.count
    var passes = 0
    list.presentation.onChange = { passes += 1 }
    list.sectionSpacing = list.sectionSpacing
    list.flowDefaults = list.flowDefaults
    list.contentInsets = list.contentInsets
    (list.axis, list.gravity, list.workingRange) = (list.axis, list.gravity, list.workingRange)
    (list.selectionMode, list.selection, list.focusedItem) = (
      list.selectionMode, list.selection, list.focusedItem
    )
    list.register(Probe<Message>.self)
    #expect(
      passes == 0 && list.diagnostics.count == diagnostics && list.state(of: "a", in: "s")?.isFocused == false
    )
    list.show(messages("axb"))
    #expect(list.y("b") == 50, "The update is still animated.")
    list.tap("b", in: "s", modifiers: .shift)
    #expect(list.selection.count == 3, "A range still starts at the row that was tapped.")
  }

  @Test(arguments: [false, true])
  func aControllerThatWasRefusedLeavesNoTrace(updatesItself: Bool) {
    let counter = Counter()
    list.show { ControlledSection("c", model: 3) { counter } }
    list.settle()
    if updatesItself {
      counter.extra = tooMany
      counter.context?.update()
    } else {
      list.show { ControlledSection("c", model: tooMany) { counter } }
    }
    list.settle()
    list.append(animated: false) { ListSection("s", items: messages("a")) }
    #expect(list.y("a") == 150 && list.diagnostics.count == 1)
  }

  @Test func aRefusedAppendIsDroppedUnderObserveToo() {
    list.observe { ListSection("s", items: messages("a")) }
    list.settle()
    list.append { ListSection("huge", items: 0..<tooMany) }
    list.settle()
    list.append(animated: false) { ListSection("t", items: messages("b")) }
    #expect(list.visibleIDs == ["a", "b"] && list.diagnostics.count == 1)
  }

  @Test func aSettingThatChangesTogetherWithARefusedDescriptionStillApplies() {
    list.show {
      ListSection("s", items: messages("a"))
      ListSection("t", items: messages("b"))
    }
    list.settle()
    list.sectionSpacing = 20
    list.show { ListSection("huge", items: 0..<tooMany) }
    #expect(list.y("b", in: "t") == 70)
  }

  @Test func turningSelectionOffClearsIt() {
    var reported: [Set<ItemKey>] = []
    list.selectionMode = .multiple
    list.show(messages("ab"))
    list.tap("a", in: "s")
    list.onSelectionChange = { reported.append($0) }
    list.selectionMode = .none
    #expect(list.state(of: "a", in: "s")?.isSelected == false && reported == [[]])
  }

  @Test(arguments: [
    ("acd", "", "s/c"), ("ad", "", "s/d"), ("a", "x", "t/x"), ("a", "", "s/a"), ("", "", nil),
  ])
  func theFocusPassesToTheNextRowWhenItsOwnIsRemoved(first: String, second: String, focus: String?) {
    list.show(messages("abcd"))
    list.tap("b", in: "s")
    list.show {
      ListSection("s", items: messages(first))
      ListSection("t", items: messages(second))
    }
    #expect(list.focusedItem?.description == focus)
  }
}
