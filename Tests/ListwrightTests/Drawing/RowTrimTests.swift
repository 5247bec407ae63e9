import ListwrightTesting
import Observation
import Testing

@MainActor
struct RowTrimTests {
  @Observable final class Theme { var marked = "a" }

  let inbox = Inbox(messages("abc"))

  private var words: [String] {
    inbox.list.settle()
    return inbox.list.snapshot.split(separator: "\n").map { $0.split(separator: ")").dropFirst().joined() }
  }

  private func lines(thickness: Double = 1) -> [ListRect?] {
    inbox.list.settle()
    return inbox.list.drawnViews.map {
      $0.placement.trim?.separatorFrame(in: ListSize(width: $0.frame.width, height: 50), thickness: thickness)
    }
  }

  @Test func aSeparatorDiffersByRowAndGivesItsSectionALook() {
    inbox.describe = { section, _ in
      section.separator { ["a": .hidden, "b": .inset(leading: 56, trailing: 4)][$0.id] }
    }
    #expect(words == [" separated first no-separator", " separated separator 56 4", " separated last"])
    #expect(lines() == [nil, rect(56, 49, 315, 1), nil])
    inbox.list.layoutDirection = .rightToLeft
    #expect(lines()[1] == rect(4, 49, 315, 1))
    inbox.list.isEditing = true
    #expect(lines()[1] == rect(4, 49, 275, 1))
  }

  @Test func theLastRowOfARoundedGroupHasNoLine() {
    inbox.describe = { section, _ in section.separator { _ in .inset() }.look(.insetGrouped) }
    #expect(lines() == [rect(0, 49, 335, 1), rect(0, 49, 335, 1), nil])
  }

  @Test(arguments: [(Double.nan, 375.0), (-9, 375), (1e300, 0), (.infinity, 0)])
  func anInsetThatMakesNoSenseLeavesALineThatCanBeDrawn(inset: Double, width: Double) {
    inbox.describe = { section, _ in section.separator { _ in .inset(leading: inset, trailing: inset) } }
    #expect(lines().allSatisfy { $0?.width == width && $0?.x.isFinite == true })
  }

  @Test func aBackgroundFollowsItsItemAndWhatTheClosureReads() {
    let theme = Theme()
    inbox.describe = { section, _ in
      section.rowBackground { $0.id == theme.marked ? .accent : $0.text.isEmpty ? nil : .rgb(0xFFD000) }
    }
    #expect(words == [" background accent", "", ""])
    inbox.items = [Message("c", "!"), Message("a"), Message("b")]
    #expect(words == [" background 0xffd000", " background accent", ""])
    theme.marked = "b"
    #expect(words == [" background 0xffd000", "", " background accent"])
    inbox.describe = { section, _ in section }
    #expect(words == ["", "", ""])
  }

  @Test func onlyRowsNearTheViewportAreAsked() {
    var asked = Set<String>()
    func ask<Answer>(_ message: Message, _ answer: Answer) -> Answer {
      asked.insert(message.id)
      return answer
    }
    inbox.items = messages(0..<10_000)
    inbox.describe = { section, _ in
      section.rowBackground { ask($0, .accent) }.separator { ask($0, .hidden) }
    }
    inbox.list.settle()
    #expect((10..<40).contains(asked.count))
  }
}
