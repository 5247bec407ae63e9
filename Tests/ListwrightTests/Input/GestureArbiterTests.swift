import ListwrightTesting
import Testing

/// A list in which every gesture can be made somewhere.
@MainActor
private final class Playground {
  enum Move: CaseIterable {
    case reorderByFinger, reorderByPointer, reorderByHandle, dragOut, panByFinger, panByTouchpad, swipe,
      pinch, band, run, moveSection, moveNode

    /// How it starts, and where it then goes.
    var path: (start: GestureStart, end: ListPoint) {
      switch self {
      case .reorderByFinger: (GestureStart(.longPress, at: point(150, 175), by: .finger), point(150, 240))
      case .reorderByPointer:
        (GestureStart(.drag(point(0, 9)), at: point(150, 175), by: .pointer), point(150, 240))
      case .reorderByHandle: (GestureStart(.grab, at: point(280, 175), by: .finger), point(280, 240))
      case .dragOut: (GestureStart(.longPress, at: point(150, 275), by: .finger), point(150, 290))
      case .panByFinger: (GestureStart(.drag(point(-9, 0)), at: point(250, 50), by: .finger), point(170, 50))
      case .panByTouchpad: (GestureStart(.drag(point(-9, 0)), at: point(250, 50), by: .wheel), point(190, 50))
      case .swipe: (GestureStart(.drag(point(-9, 0)), at: point(290, 125), by: .finger), point(10, 125))
      case .pinch: (GestureStart(.pinch, at: point(150, 380), by: .finger), point(150, 380))
      case .band: (GestureStart(.drag(point(90, 0)), at: point(60, 330), by: .pointer), point(160, 380))
      case .run: (GestureStart(.grab, at: point(20, 175), by: .finger), point(20, 230))
      case .moveSection: (GestureStart(.longPress, at: point(150, 430), by: .finger), point(150, 560))
      case .moveNode: (GestureStart(.drag(point(0, 9)), at: point(150, 465), by: .pointer), point(150, 535))
      }
    }

    func isPossible(inEditMode isEditing: Bool) -> Bool {
      isEditing ? self != .swipe : self != .reorderByHandle && self != .run
    }
  }

  let list = HeadlessList(width: 300, height: 700)
  var log: [String] = []
  let outline = Outline(messages("xy")) { _ in [] }
  var input: any ListInput { list.engine.input }

  /// All that the user or the app could notice.
  var state: String {
    list.settle()
    return list.snapshot + "\n\(log)"
  }

  /// A carousel to 100, a row with an action to 150, two movable rows to 250, one that drags out to 300, a grid to 420,
  /// and two movable sections, the first with an outline.
  init(isEditing: Bool = false) {
    list.selectionMode = .multiple
    list.isEditing = isEditing
    list.show {
      ListSection("carousel", items: 0..<20).layout(.carousel(width: 100, height: .fixed(100)))
      ListSection("actions", items: ["row"]).layout(.list(height: .fixed(50)))
        .actions { [unowned self] _ in RowAction("Delete") { self.log.append("delete") } }
        .onDrop(of: String.self) { [unowned self] texts, _ in log.append("drop \(texts)") }
      ListSection("movable", items: ["a", "b"]).layout(.list(height: .fixed(50)))
        .onMove { [unowned self] in log.append("move \($0.item.id)") }
      ListSection("out", items: ["file"]).layout(.list(height: .fixed(50))).dragsOut()
      ListSection("grid", items: 0..<6).layout(.grid(columns: 3, height: .fixed(60)))
        .onZoom(columns: 1...6) { [unowned self] in log.append("zoom \($0)") }
      ListSection("tree", items: outline.rows).layout(.list(height: .fixed(50))).header(
        "Tree", height: .fixed(20)
      )
      .onMove(in: outline) { [unowned self] in log.append("move \($0.nodes)") }
      .onMoveSection { [unowned self] in log.append("move \($0.section)") }
      ListSection("last", items: [Int]()).header("Last", height: .fixed(20)).onMoveSection { _ in }
    }
    list.settle()
  }

  func start(_ move: Move) -> (any GestureHandle)? {
    let gesture = input.begin(move.path.start)
    gesture?.move(to: move.path.end, scale: move == .pinch ? 3 : 1)
    list.settle()
    return gesture
  }
}

@MainActor
struct GestureArbiterTests {
  private typealias Move = Playground.Move

  @Test(arguments: [false, true]) func noGestureBeginsDuringAnotherAndEachCanOnceThatIsOver(isEditing: Bool)
    throws
  {
    let moves = Move.allCases.filter { $0.isPossible(inEditMode: isEditing) }
    for first in moves {
      let alone = Playground(isEditing: isEditing)
      let untouched = alone.state
      let gesture = try #require(alone.start(first), "\(first)")
      let during = alone.state
      gesture.end(isCancelled: false)
      #expect(during != untouched, "\(first) shows")

      for second in moves {
        let ground = Playground(isEditing: isEditing)
        let gesture = try #require(ground.start(first))
        #expect(ground.input.scope(of: second.path.start) == nil, "\(second) during \(first)")
        #expect(ground.start(second) == nil, "\(second) during \(first)")
        ground.input.step(second.path.start, by: 1)
        #expect(ground.state == during, "\(second) during \(first)")
        gesture.end(isCancelled: false)
        #expect(ground.state == alone.state, "\(second) during \(first)")
        #expect(ground.start(second) != nil, "\(second) after \(first)")
      }
    }
  }

  @Test(arguments: [false, true]) func aGestureOfTheListsKeepsTapsKeysMenusAndDropsAway(isEditing: Bool)
    throws
  {
    for move in Move.allCases where move.isPossible(inEditMode: isEditing) && move != .dragOut {
      let ground = Playground(isEditing: isEditing)
      ground.list.onKeystroke = { [unowned ground] _ in
        ground.log.append("key")
        return true
      }
      let gesture = try #require(ground.start(move))
      let during = ground.state
      ground.list.tap(at: point(150, 275))
      ground.list.tap("file", in: "out")
      ground.list.press(.down)
      #expect(ground.list.openMenu(for: "row", in: "actions").isEmpty, "\(move)")
      ground.list.beginDrag(text: "hello")
      ground.list.drag(to: point(5, 125))
      ground.list.drop()
      #expect(ground.state == during, "\(move)")
      withExtendedLifetime(gesture) {}
    }
  }

  @Test func aSecondFingerCanStillTapDuringThePlatformsDrag() {
    let ground = Playground()
    #expect(ground.start(.dragOut)?.payload != nil)
    ground.list.tap(at: point(150, 175))
    #expect(ground.list.selection == [ItemKey("a", in: "movable")])
  }

  @Test(arguments: ["cancel", "escape", "leave"]) func anInterruptedGestureActsOnNothingAndFreesTheList(
    how: String
  ) throws {
    for move in [Move.reorderByFinger, .swipe, .band, .panByFinger, .pinch, .moveSection, .moveNode] {
      let ground = Playground()
      let gesture = try #require(ground.start(move))
      let log = ground.log
      switch how {
      case "cancel": gesture.end(isCancelled: true)
      case "escape": ground.list.press(.escape)
      default: for isOnScreen in [false, true] { ground.list.isOnScreen = isOnScreen }
      }
      ground.list.settle()
      let next = try #require(ground.start(.reorderByPointer), "after \(move)")
      let during = ground.state
      // The finger that made the first gesture comes up only now.
      gesture.move(to: point(0, 0))
      gesture.end(isCancelled: false)
      #expect(ground.state == during && ground.log == log, "\(move)")
      next.end(isCancelled: false)
      #expect(ground.log == log + ["move a"])
    }
  }

  @Test func aGestureThatLosesItsRowFreesTheList() {
    let ground = Playground()
    #expect(ground.start(.reorderByFinger) != nil)
    ground.list.show {
      ListSection("carousel", items: 0..<20).layout(.carousel(width: 100, height: .fixed(100)))
    }
    #expect(ground.list.pan(from: point(250, 50), by: -80))
  }

  @Test func everyGestureEndsAPressAndClosesAnOpenRow() throws {
    for move in Move.allCases where move.isPossible(inEditMode: false) {
      let pressed = Playground()
      pressed.list.press(at: point(250, 400))
      #expect(pressed.state.contains("highlighted"))
      try #require(pressed.start(move)).end(isCancelled: true)
      pressed.list.release(at: point(250, 400))
      #expect(pressed.list.selection.isEmpty, "\(move)")

      guard move != .swipe else { continue }
      let open = Playground()
      open.list.pan(from: point(200, 125), by: -80)
      #expect(open.state.contains("[action]"))
      let gesture = try #require(open.start(move))
      #expect(!open.state.contains("[action]"), "\(move)")
      withExtendedLifetime(gesture) {}
    }
  }

  @Test(arguments: [Double.nan, .infinity]) func aNumberThatIsNotFiniteIsIgnored(bad: Double) throws {
    for move in Move.allCases where move.isPossible(inEditMode: false) {
      let (ground, control) = (Playground(), Playground())
      var start = move.path.start
      start.point.y = bad
      #expect(ground.input.begin(start) == nil)
      let gesture = try #require(ground.start(move))
      gesture.move(to: point(bad, 10))
      gesture.move(to: point(10, 10), scale: bad)
      gesture.end(isCancelled: false, velocity: point(bad, 0))
      control.start(move)?.end(isCancelled: false)
      #expect(ground.state == control.state, "\(move)")
    }
  }
}
