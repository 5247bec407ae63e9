import Foundation
import ListwrightTesting
import SeededRandom
import Testing
import Waiting

@MainActor
struct SortingTests {
  let list = HeadlessList(width: 400, height: 400)

  /// The indices of some values, as a table sorts them in ascending and then in descending order.
  func orders<Value>(of values: [Value], by column: ListColumn<Box<Value>>) -> [[Int]] {
    let (boxes, state) = (values.enumerated().map { Box(id: $0, value: $1) }, TableState<Box<Value>>())
    list.show { ListTable("t", items: boxes, state: state) { column } }
    return [SortOrder.forward, .reverse].map { order in
      state.sort(by: "Value", order: order)
      #expect(
        state.sortOrder.map(\.keyPath) == [\Box<Value>.value] && state.sortOrder.map(\.order) == [order])
      #expect(state.sorted(boxes).map(\.id) == boxes.sorted(using: state.sortOrder).map(\.id))
      return state.sorted(boxes).map(\.id)
    }
  }

  @Test func whatIsNotANumberSortsFirstAndLeavesTheRestInOrder() {
    let (numbers, wanted) = ([3, Double.nan, 1, .nan, -2], [[1, 3, 4, 2, 0], [0, 2, 4, 1, 3]])
    #expect(orders(of: numbers, by: ListColumn("Value", \.value)) == wanted)
    #expect(orders(of: numbers.map { Float($0) }, by: ListColumn("Value", \.value)) == wanted)
    #expect(orders(of: numbers.map { Decimal($0) }, by: ListColumn("Value", \.value)) == wanted)
    #expect(
      orders(of: numbers.map(Date.init(timeIntervalSince1970:)), by: ListColumn("Value", \.value)) == wanted)
  }

  @Test func aMissingValueSortsBeforeOneThatIsNotANumber() {
    let numbers: [Double?] = [3, .nan, 1, nil, 2]
    #expect(orders(of: numbers, by: ListColumn("Value", \.value)) == [[3, 1, 2, 4, 0], [0, 4, 2, 1, 3]])
  }

  @Test func theRowsOfAnOutlineAreSortedAmongTheirSiblings() {
    func part(_ id: Int, size: Int, _ children: [Part] = []) -> Part {
      Part(id: id, name: "", size: size, children: children)
    }
    let roots = [
      part(1, size: 5, [part(10, size: 9), part(11, size: 1, [part(110, size: 7)]), part(12, size: 9)]),
      part(2, size: 3, [part(20, size: 8)]),
    ]
    let (outline, state) = (
      Outline(roots, expanded: [1, 11, 2], children: \.children), TableState<OutlineRow<Part>>()
    )
    list.observe {
      ListTable("t", items: state.sorted(outline.rows), state: state) {
        ListColumn("Size", \.node.size).outline(outline)
      }
    }
    for wanted in [[1, 10, 11, 110, 12, 2, 20], [2, 20, 1, 11, 110, 10, 12], [1, 10, 12, 11, 110, 2, 20]] {
      list.settle()
      #expect(list.visibleItems(ListTableRow.self).map { ($0.item as? OutlineRow<Part>)?.id } == wanted)
      list.clickHeader(ofColumn: "Size", in: "t")
    }
    state.sort(by: "Size")
    #expect(outline.rows[1..<5].sorted(using: state.sortOrder).map(\.id) == [11, 110, 10, 12])
    #expect(ListArray(outline.rows).sorted(using: state.sortOrder).map(\.id) == [2, 20, 1, 11, 110, 10, 12])
  }

  @Test(arguments: 0..<6) func sortedEqualsFoundationsSortThroughClicksAndEdits(seed: Int) {
    var random = SeededRandom(seed: seed)
    func part(_ id: Int) -> Part {
      let text =
        ["lib", "Lib", "líb ", ""].randomElement(using: &random)!
        + "\(Int.random(in: 0..<150, using: &random))"
      return Part(
        id: id, name: text, size: id % 5, kind: id % 3 == 0 ? .rare : .plain, note: id % 4 == 0 ? nil : text)
    }
    var parts = ListArray((0..<400).map(part))
    let state = TableState<Part>(sortedBy: "Name")
    for step in 0..<25 {
      list.show {
        ListTable("t", items: state.sorted(parts), state: state) {
          ListColumn("Name", \.name).width(60)
          ListColumn("Size", \.size).width(60)
          ListColumn("Kind", \.kind).width(60)
          ListColumn("Note", \.note).width(60)
          ListColumn("Own", \.name).width(60).sorted(using: KeyPathComparator(\.size, order: .reverse))
        }
      }
      #expect(Array(state.sorted(parts)) == parts.sorted(using: state.sortOrder))
      parts[Int.random(in: parts.indices, using: &random)] = part(1_000 + step)
      guard step % 2 == 0 else { continue }
      let column = ["Name", "Size", "Kind", "Note", "Own"].randomElement(using: &random)!
      list.clickHeader(ofColumn: column, in: "t", modifiers: Bool.random(using: &random) ? .shift : [])
    }
  }

  @Test func aTableThatSortsInTheBackgroundKeepsItsRowsUntilThatIsDone() async {
    let (state, parts) = (TableState<Part>(sortedBy: "Name"), Part.many(5))
    state.sortsInBackground = true
    list.observe(animated: false) {
      for group in state.query.groups(of: parts, by: \.kind) {
        ListTable(group.key, items: group.items, state: state) { ListColumn("Name", \.name) }
      }
    }
    var ids: [Int] { list.visibleItems(ListTableRow.self).compactMap { ($0.item as? Part)?.id } }
    #expect(await eventually { ids == [0, 2, 4, 1, 3] && !state.query.isWorking })
    list.clickHeader(ofColumn: "Name", in: Part.Kind.rare)
    #expect(state.query.isWorking && ids == [0, 2, 4, 1, 3] && state.sortOrder.first?.order == .reverse)
    #expect(await eventually { ids == [4, 2, 0, 3, 1] })
  }
}
