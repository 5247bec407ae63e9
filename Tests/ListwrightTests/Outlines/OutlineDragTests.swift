import ListwrightTesting
import SeededRandom
import Testing

private struct Node: Identifiable, Equatable {
  let id: String
  var children: [Node] = []

  init(_ id: String, _ children: [Node] = []) { (self.id, self.children) = (id, children) }

  /// A capital is a folder.
  var isBranch: Bool { id.first?.isUppercase == true }
}

extension [Node] {
  fileprivate var text: String {
    map { $0.children.isEmpty ? $0.id : "\($0.id)(\($0.children.text))" }.joined(separator: " ")
  }

  /// Every node with its depth, in the order in which an expanded outline shows them.
  fileprivate func lines(depth: Int = 0) -> [(id: String, depth: Int)] {
    flatMap { [($0.id, depth)] + $0.children.lines(depth: depth + 1) }
  }
}

/// Rows of 30 points, indented by 20.
@MainActor
final class OutlineDragTests {
  private let list = HeadlessList(width: 300, height: 900)
  private let outline = Outline(
    [Node("A", [Node("B", [Node("c")]), Node("d")]), Node("E", [Node("f")]), Node("g")],
    expanded: ["A", "B"],
    children: \.children, isBranch: \.isBranch)
  private var moves: [OutlineMove<Node>] = []
  private var failures: [String] = []
  private var isAllowed: (OutlineMove<Node>) -> Bool = { _ in true }

  init() {
    list.selectionMode = .multiple
    list.onActionFailure = { [unowned self] in failures.append("\($0)") }
    list.observe { [unowned self] in
      ListSection("s", items: outline.rows).layout(.list(height: .fixed(30)))
        .onMove(in: outline) { [unowned self] in
          isAllowed($0)
        } perform: { [unowned self] move in
          moves.append(move)
          move.apply(to: &outline.roots, children: \.children)
        }
    }
  }

  private func drag(_ id: String, toGap gap: Int, levels: Int, whileHeld: () -> Void = {}) {
    list.settle()
    let across = Double(levels) * (list.layoutDirection == .leftToRight ? 20 : -20)
    list.beginDrag(id, in: "s")
    list.drag(to: point(150 + across, Double(gap) * 30 + 2))
    whileHeld()
    list.drop()
    list.settle()
  }

  @Test(
    arguments: [
      (-3, "A(B(c) d) g E(f)", 0.0), (0, "A(B(c) d) g E(f)", 0), (1, "A(B(c) d g) E(f)", 20),
      (5, "A(B(c) d g) E(f)", 20),
    ], [ListDirection.leftToRight, .rightToLeft])
  func theDistanceAcrossChoosesTheParent(
    step: (levels: Int, tree: String, indent: Double), direction: ListDirection
  ) {
    list.layoutDirection = direction
    drag("g", toGap: 4, levels: step.levels) {
      #expect(list.dropMarker == rect(direction == .leftToRight ? step.indent : 0, 119, 300 - step.indent, 2))
      #expect(list.state(of: "A", in: "s")?.isDropTarget == (step.indent > 0))
    }
    #expect(outline.roots.text == step.tree)
  }

  @Test func aCollapsedBranchTakesItAtItsEndAndExpands() {
    drag("c", toGap: 5, levels: 0)
    #expect(outline.roots.text == "A(B d) E(f c) g" && list.frame(of: "c", in: "s")?.y == 150)
  }

  @Test(arguments: 0...4, [0, 1, 3]) func aBranchCannotBeDroppedIntoItself(gap: Int, levels: Int) {
    drag("A", toGap: gap, levels: levels)
    #expect(moves.isEmpty && failures.isEmpty)
  }

  @Test func aSelectionMovesAsOneAndANodeInsideAnotherGoesWithIt() {
    list.selection = Set(["B", "c", "g"].map { ItemKey($0, in: "s") })
    drag("c", toGap: 0, levels: 0)
    #expect(outline.roots.text == "B(c) g A(d) E(f)" && moves.map { $0.nodes.map(\.id) } == [["B", "g"]])
  }

  @Test func aVetoedPlaceShowsNoMarkerAndOffersNoStep() {
    isAllowed = { $0.parent == nil }
    drag("g", toGap: 4, levels: 1) { #expect(list.dropMarker == nil) }
    #expect(moves.isEmpty && list.assistiveActions(for: "g", in: "s") == ["Move up"])
  }

  @Test func keysAndAssistiveActionsTakeEachStep() {
    list.tap("d", in: "s")
    let trees = [Keystroke.Key.right, .up, .left, .left, .left, .down, .up, .up].map { key in
      list.press(key, modifiers: .alt)
      return outline.roots.text
    }
    #expect(
      trees == [
        "A(B(c d)) E(f) g", "A(B(d c)) E(f) g", "A(B(c) d) E(f) g", "A(B(c)) d E(f) g", "A(B(c)) d E(f) g",
        "A(B(c)) E(f) d g", "A(B(c)) d E(f) g", "d A(B(c)) E(f) g",
      ])
    #expect(list.assistiveActions(for: "g", in: "s") == ["Move up", "Indent"])
    #expect(list.assistiveActions(for: "B", in: "s") == ["Outdent"])
    list.perform("Indent", on: "g", in: "s")
    #expect(outline.roots.text == "d A(B(c)) E(f g)")
  }

  @Test func aPlaceThatAWaitingUpdateHasPutInsideTheNodeIsRefused() {
    drag("E", toGap: 4, levels: 1) {
      outline.roots = [Node("E", [Node("A", [Node("d")])])]
      outline.expanded.insert("E")
    }
    #expect(outline.roots.text == "E(A(d))" && moves.isEmpty)
  }

  @Test func aNodeThatGoesDuringTheDragTakesNoOtherWithIt() {
    drag("d", toGap: 0, levels: 0) { outline.roots[0].children[1] = Node("x") }
    #expect(outline.roots.text == "A(B(c) x) E(f) g" && moves.isEmpty)
  }

  @Test func aMoveLeavesATreeAloneThatNoLongerHasItsPlace() throws {
    drag("g", toGap: 3, levels: 1)
    let move = try #require(moves.first)
    for tree in [
      [Node("g", [Node("A", [Node("d")])])], [Node("A"), Node("d"), Node("g")], [Node("A", [Node("d")])],
    ] {
      var changed = tree
      move.apply(to: &changed, children: \.children)
      #expect(changed == tree)
    }
  }

  /// The expected tree is worked out on lines of text, as an editor would cut and paste them.
  @Test(arguments: 0..<25) func randomDragsAgreeWithCuttingAndPastingLines(seed: Int) {
    var random = SeededRandom(seed: seed)
    outline.roots = (0..<14).map { Node(($0 % 3 == 0 ? "n" : "N") + "\($0)") }
    outline.expanded = Set(outline.roots.map(\.id))
    for _ in 0..<20 {
      var lines = outline.roots.lines()
      let (first, gap) = (Int.random(in: 0..<14, using: &random), Int.random(in: 0...14, using: &random))
      let levels = Int.random(in: -2...3, using: &random)
      let end = lines[(first + 1)...].firstIndex { $0.depth <= lines[first].depth } ?? lines.count
      let cut = Array(lines[first..<end])
      lines.removeSubrange(first..<end)
      let place = gap <= first ? gap : max(first, gap - cut.count)
      let deepest = place == 0 ? 0 : lines[place - 1].depth + (lines[place - 1].id.hasPrefix("N") ? 1 : 0)
      let depth = max(place < lines.count ? lines[place].depth : 0, min(cut[0].depth + levels, deepest))
      lines.insert(contentsOf: cut.map { ($0.id, $0.depth - cut[0].depth + depth) }, at: place)

      drag(cut[0].id, toGap: gap, levels: levels)
      #expect(outline.roots.lines().map { "\($0)" } == lines.map { "\($0)" })
    }
    #expect(failures.isEmpty)
  }

  @Test func revealingExpandsTheAncestorsAndNothingElse() {
    outline.expanded = []
    #expect(outline.reveal("B") && outline.expanded == ["A"])
    #expect(outline.reveal("f") && !outline.reveal("nobody") && outline.expanded == ["A", "E"])
    #expect(list.visibleItems(OutlineRow<Node>.self).map(\.id) == ["A", "B", "d", "E", "f", "g"])
  }

  @Test func revealingEndsInACycleAndInATreeWithNoEnd() {
    struct Number: Identifiable { let id: Int }
    #expect(!Outline([Number(id: 0)]) { [Number(id: ($0.id + 1) % 5)] }.reveal(9))
    let endless = Outline([Number(id: 1)]) { node in
      (0..<100).map { Number(id: node.id * 100 + $0) }
    } isBranch: {
      $0.id % 10 < 3
    }
    #expect(endless.reveal(10_203) && endless.expanded == [1, 102] && !endless.reveal(-1))
  }

  @Test func theListStaysStillWhenTheBranchAtItsTopPassesARow() {
    outline.roots = [Node("z")] + outline.roots + (0..<50).map { Node("n\($0)") }
    list.scroll(by: 30)
    drag("A", toGap: 5, levels: 0)
    #expect(["E", "A", "g"].map { list.frame(of: $0, in: "s")?.y } == [0, 30, 150])
  }
}
