import ListwrightTesting
import Testing

@MainActor
final class PointerTrackerTests {
  let list = HeadlessList(width: 300, height: 400)
  var events: [String] = []
  lazy var tracker = PointerTracker(input: list.engine.input) { [unowned self] in events.append("claim") }

  /// A carousel from 0 to 100, a row with an action to 150, and two rows that can be reordered to 250.
  init() {
    list.show {
      ListSection("carousel", items: 0..<100).layout(.carousel(width: 100, height: .fixed(100)))
      ListSection("actions", items: ["row"]).layout(.list(height: .fixed(50)))
        .actions { _ in RowAction("Delete") {} }
        .onSelect { [unowned self] in events.append("tap \($0)") }
      ListSection("movable", items: ["a", "b"]).layout(.list(height: .fixed(50)))
        .onMove { [unowned self] in events.append("move \($0.item.id)") }
    }
    list.settle()
  }

  func move(_ x: Double, _ y: Double, isTouch: Bool, time: Double = 0) {
    tracker.move(by: point(x, y), isTouch: isTouch, time: time)
    list.settle()
  }

  func end(_ x: Double, _ y: Double, time: Double = 10) {
    tracker.end(movedBy: point(x, y), modifiers: [], time: time)
    list.settle()
  }

  @Test(arguments: [(5.9, ["tap row"]), (6.0, [String]())])
  func aFingerThatMovesSixPointsAlongTheListScrollsInsteadOfTapping(distance: Double, expected: [String]) {
    tracker.begin(at: point(150, 125), isOnControl: false)
    move(0, distance, isTouch: true)
    end(0, distance)
    #expect(events == expected)
  }

  @Test func aFingerSwipesARowAndAMouseStillClicksIt() {
    tracker.begin(at: point(150, 125), isOnControl: false)
    move(-40, 0, isTouch: false)
    end(-40, 0)
    #expect(events == ["tap row"])
    tracker.begin(at: point(150, 125), isOnControl: false)
    move(-40, 0, isTouch: true)
    #expect(events == ["tap row", "claim"] && tracker.isBusy)
    #expect(list.frame(of: "row", in: "actions")?.x == -40)
  }

  @Test func aMouseReordersAtOnceAndAFingerOnlyAfterALongPress() {
    tracker.begin(at: point(150, 175), isOnControl: false)
    move(0, 60, isTouch: true)
    end(0, 60)
    #expect(events == [])
    for isTouch in [false, true] {
      events = []
      tracker.begin(at: point(150, 175), isOnControl: false)
      if isTouch { tracker.longPress { _ in false } }
      move(0, 60, isTouch: isTouch)
      end(0, 60)
      #expect(events == ["claim", "move a"])
    }
  }

  @Test(arguments: [(["a", "b", "c"], ["a"]), (["new", "a", "b"], [])])
  func aLongPressDragsOutItsOwnRowOrNone(later: [String], dragged: [String]) {
    func show(_ items: [String]) {
      list.show { ListSection("s", items: items).layout(.list(height: .fixed(50))).dragsOut(text: \.self) }
      list.settle()
    }
    var texts: [String] = []
    tracker.beginPlatformDrag = { gesture, _ in texts = gesture.payload?.texts ?? [] }
    show(["a", "b"])
    tracker.begin(at: point(150, 25), isOnControl: false)
    tracker.longPress { _ in false }
    show(later)
    move(0, 20, isTouch: true)
    #expect(texts == dragged && !tracker.isBusy)
  }

  @Test func aCancelledDragMovesNothing() {
    tracker.begin(at: point(150, 175), isOnControl: false)
    move(0, 60, isTouch: false)
    tracker.cancel()
    end(0, 60)
    #expect(events == ["claim"] && list.frame(of: "a", in: "movable")?.y == 150)
  }

  @Test(arguments: [true, false]) func aLongPressThatOpensAMenuIsNoTap(hasMenu: Bool) {
    tracker.begin(at: point(150, 125), isOnControl: false)
    tracker.longPress { hasMenu && $0 == point(150, 125) }
    end(0, 0)
    #expect(events == (hasMenu ? [] : ["tap row"]))
  }

  @Test(arguments: [true, false]) func onlyAFingerPansFromAControl(isTouch: Bool) {
    tracker.begin(at: point(150, 50), isOnControl: true)
    move(-40, 0, isTouch: isTouch)
    #expect(list.carouselOffset(in: "carousel") == (isTouch ? 40 : 0))
  }

  @Test(arguments: [(0.03, true), (0.2, false)])
  func aCarouselCoastsUnlessTheFingerRestedFirst(releaseTime: Double, coasts: Bool) throws {
    tracker.begin(at: point(250, 50), isOnControl: false)
    for step in [1.0, 2, 3] { move(-20 * step, 0, isTouch: true, time: step / 100) }
    end(-60, 0, time: releaseTime)
    let offset = try #require(list.carouselOffset(in: "carousel"))
    #expect(coasts ? offset > 200 : offset == 60)
  }

  @Test func onlyAMovementAcrossSomethingThatPansIsClaimed() {
    func isClaimed(y: Double, _ movement: ListPoint, by device: GestureStart.Device = .finger) -> Bool {
      list.engine.input.scope(of: GestureStart(.drag(movement), at: point(150, y), by: device)) != nil
    }
    #expect(isClaimed(y: 50, point(-10, 9)) && !isClaimed(y: 50, point(-10, 10)))
    #expect(isClaimed(y: 125, point(-10, 0)) && !isClaimed(y: 125, point(-10, 0), by: .wheel))
    #expect(!isClaimed(y: 175, point(-10, 0)))
  }
}
