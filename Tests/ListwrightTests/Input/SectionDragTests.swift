import ListwrightTesting
import SeededRandom
import Testing

/// Sections of 100 points, with a header of 20, under one that cannot be moved.
@MainActor
final class SectionDragTests {
  private let list = HeadlessList.sample()
  private var groups = ["a", "b", "c", "d"]
  private var moves: [SectionMove] = []
  private var failures: [ListActionFailure] = []
  private var isAllowed: (SectionMove) -> Bool = { _ in true }

  init() {
    list.onActionFailure = { [unowned self] in failures.append($0) }
    show()
  }

  private func show() {
    list.show(animated: false) { [unowned self] in
      ListSection("fixed", items: [0]).layout(.list(height: .fixed(80))).header("Fixed", height: .fixed(20))
      for group in groups {
        ListSection(group, items: [1, 2]).layout(.list(height: .fixed(40))).header(group, height: .fixed(20))
          .onMoveSection(allowing: isAllowed) { [unowned self] move in
            moves.append(move)
            move.apply(to: &groups, id: \.self)
            show()
          }
      }
    }
  }

  @Test(arguments: [(10.0, "bacd", 99.0), (140, "bacd", 99), (360, "acbd", 399), (470, "acdb", 498)])
  func aSectionGoesToTheNearerSideOfTheOneUnderThePointer(y: Double, order: String, marker: Double) {
    list.drag(from: point(100, 210), to: point(100, y)) {
      #expect(list.dropMarker?.y == marker && list.opacity(of: 1, in: "b") ?? 1 < 1)
      #expect(list.frame(showing: "b")?.y == y - 10 && groups.joined() == "abcd")
    }
    list.settle()
    #expect(groups.joined() == order && moves.count == 1 && list.dropMarker == nil)
  }

  @Test func aDropInPlaceAVetoOrEscapeCallsNothing() {
    #expect(!list.beginDrag(ofSection: "fixed") && !list.beginDrag(1, in: "a"))
    list.drag(from: point(100, 210), to: point(100, 320)) { #expect(list.dropMarker == nil) }
    list.drag(from: point(100, 210), to: point(100, 380)) { list.press(.escape) }
    isAllowed = { $0.successor != AnyHashable("d") }
    show()
    list.settle()
    list.drag(from: point(100, 210), to: point(100, 380)) { #expect(list.dropMarker == nil) }
    #expect(moves.isEmpty && failures.isEmpty && list.actions(forHeaderOf: "b") == ["Move up"])
  }

  @Test func aFingerThatDragsAtOnceScrolls() {
    list.actsAsFinger = true
    list.drag(from: point(100, 210), to: point(100, 380))
    #expect(moves.isEmpty)
  }

  @Test func theListScrollsAtItsEdge() {
    groups += (0..<20).map { "g\($0)" }
    show()
    list.drag(from: point(100, 110), to: point(100, 495)) {
      list.advance(by: 1.0 / 60)
      list.settle()
    }
    #expect(groups.last == "a")
  }

  @Test func keysAndAssistiveActionsMoveItAndKeepItFocusedAndInView() {
    groups += ["e", "f", "g"]
    show()
    list.tap(0, in: "fixed")
    list.press(.down)
    for _ in 0..<9 { list.press(.down, modifiers: .alt) }
    #expect(groups.joined() == "bcdefga" && list.frame(showing: "a") != nil)
    #expect(list.actions(forHeaderOf: "a") == ["Move up"] && list.actions(forHeaderOf: "b") == ["Move down"])
    list.perform("Move up", onHeaderOf: "a")
    #expect(groups.joined() == "bcdefag")
  }

  @Test(arguments: 0..<40) func anUpdateNeverMakesItAnotherSection(seed: Int) {
    var random = SeededRandom(seed: seed)
    let moved = groups.pick(&random)
    list.beginDrag(ofSection: moved)
    func change() {
      groups.shuffle(using: &random)
      if Bool.random(using: &random) { groups[0] += "'" }
      show()
    }
    change()
    let (target, wasThere) = (groups.pick(&random), groups.contains(moved))
    let changesNothing = target == moved || groups.firstRange(of: [moved, target]) != nil
    list.drag(to: point(100, (list.frame(showing: target)?.y ?? 0) + 25))
    let isLate = Bool.random(using: &random)
    if isLate { change() }
    let before = groups
    list.drop()
    list.settle()
    #expect(moves.allSatisfy { $0.section == AnyHashable(moved) })
    #expect(groups.filter { $0 != moved } == before.filter { $0 != moved })
    if wasThere && !changesNothing && !isLate { #expect(groups.firstRange(of: [moved, target]) != nil) }
    if !before.contains(moved) { #expect(moves.isEmpty) }
  }

  @Test func aMoveIsAppliedToAnArrayThatIsShownFilteredOrReversed() throws {
    list.perform("Move down", onHeaderOf: "a")
    list.perform("Move down", onHeaderOf: "c")
    var (filtered, reversed) = (["a", "x", "b", "y", "c", "d"], ["d", "c", "b", "a"])
    for move in moves {
      move.apply(to: &filtered, id: \.self)
      move.apply(to: &reversed, id: \.self)
    }
    #expect(groups.joined() == "badc" && filtered.joined() == "xbyadc" && reversed.joined() == "cdab")
  }

  @Test(arguments: [("a", 160.0), ("b", 10)])
  func theListStaysStillWhenTheSectionAtItsTopTradesPlaces(moved: String, y: Double) {
    groups += ["e", "f", "g", "h"]
    show()
    list.scroll(by: 100)
    list.beginDrag(ofSection: moved)
    list.drag(to: point(100, y))
    list.drop()
    list.settle()
    #expect(["b", "a", "c"].map { list.frame(showing: $0)?.y } == [0, 100, 200])
  }
}
