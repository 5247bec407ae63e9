import ListwrightTesting
import SeededRandom
import Testing

@MainActor
struct OutlineQueryTests {
  struct Node: Identifiable {
    let id: Int
    let weight: Int
    var children: [Node] = []

    var all: [Node] { [self] + children.flatMap(\.all) }
  }

  func forest(depth: Int = 0, _ next: inout Int, _ random: inout SeededRandom) -> [Node] {
    (0..<(depth < 4 ? Int.random(in: (depth == 0 ? 2 : 0)...4, using: &random) : 0)).map { _ in
      next += 1
      return Node(
        id: next, weight: Int.random(in: 0..<6, using: &random),
        children: forest(depth: depth + 1, &next, &random))
    }
  }

  /// The ids of the matches and their ancestors, with the heaviest sibling first.
  func expected(_ nodes: [Node], where matches: (Node) -> Bool) -> [Int] {
    nodes.filter { $0.all.contains(where: matches) }.sorted { $0.weight > $1.weight }
      .flatMap { [$0.id] + expected($0.children, where: matches) }
  }

  @Test(arguments: 0..<20) func siblingsAreSortedAndAMatchKeepsItsAncestors(seed: Int) {
    var (next, random) = (0, SeededRandom(seed: seed))
    let roots = forest(&next, &random)
    let open = Outline(roots, expanded: Set(0...next), children: \.children)
    let closed = Outline(roots, expanded: [1], children: \.children)
    let (filtering, sorting) = (ListQuery<OutlineRow<Node>>(), ListQuery<OutlineRow<Node>>())
    (filtering.order, sorting.order) = ([.descending(\.node.weight)], [.descending(\.node.weight)])
    let before = closed.rows.map(\.id)
    for weight in 0..<7 {
      filtering.filter = { $0.node.weight == weight }
      closed.filter = { $0.weight == weight }
      #expect(filtering.results(of: open.rows).map(\.id) == expected(roots) { $0.weight == weight })
      #expect(sorting.results(of: closed.rows).map(\.id) == expected(roots) { $0.weight == weight })
    }
    closed.filter = nil
    #expect(closed.rows.map(\.id) == before && closed.expanded == [1])
  }

  @Test func aFilteredOutlineCanBeCollapsedAndFollowsItsTree() {
    let first = Node(id: 1, weight: 0, children: [Node(id: 2, weight: 1, children: [Node(id: 3, weight: 0)])])
    let outline = Outline([first, Node(id: 4, weight: 0)], children: \.children)
    outline.filter = { $0.weight == 1 }
    #expect(outline.rows.map(\.id) == [1, 2] && outline.rows.map(\.isBranch) == [true, false])
    outline.toggle(1)
    outline.roots = [first, Node(id: 4, weight: 0, children: [Node(id: 5, weight: 1)])]
    #expect(outline.rows.map(\.id) == [1, 4, 5])
  }

  @Test func aFilterEndsInACycleAndKeepsWhatItCouldNotRead() {
    let cycle = Outline([Node(id: 0, weight: 0)]) { [Node(id: ($0.id + 1) % 3, weight: 0)] }
    cycle.filter = { $0.id == 2 }
    #expect(cycle.rows.map(\.id) == [0, 1, 2, 0])

    let leaves = Array(repeating: Node(id: -1, weight: 0), count: 500_000)
    let roots = (0..<3).map { Node(id: $0, weight: 0) }
    let huge = Outline(roots, children: { _ in leaves }, isBranch: { $0.id >= 0 })
    huge.filter = { _ in false }
    #expect(huge.rows.map(\.id) == [2] && huge.expanded.isEmpty)
  }
}
