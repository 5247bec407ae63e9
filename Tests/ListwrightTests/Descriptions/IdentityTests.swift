import ListwrightTesting
import Testing

@MainActor
struct IdentityTests {
  let list = HeadlessList.sample()

  @Test(arguments: [1, 100], [AnyHashable(0), 0.0, UInt8(0)].indices)
  func idsThatCompareEqualAreFoundInListsOfAnyLength(count: Int, spelling: Int) {
    let id = [AnyHashable(0), 0.0, UInt8(0)][spelling]
    list.selectionMode = .multiple
    list.show { ListSection("s", items: (0..<count).map(Int64.init).reversed()) }
    list.selection = [ItemKey(id, in: "s")]
    list.focusedItem = ItemKey(id, in: "s")
    list.scroll(to: id, in: "s")
    #expect(list.state(of: id, in: "s")?.isSelected == true && list.state(of: id, in: "s")?.isFocused == true)
    #expect(list.diagnostics.isEmpty)
  }

  @Test(arguments: 0..<4)
  func aKeyOfTheWrongTypeIsReportedAsThat(way: Int) {
    list.selectionMode = .multiple
    list.show(messages(0..<100))
    let id = "m7".suffix(2)
    switch way {
    case 0: list.scroll(to: id, in: "s")
    case 1: list.scroll(to: "m7", in: "s".suffix(1))
    case 2: list.selection = [ItemKey(id, in: "s")]
    default: list.focusedItem = ItemKey(id, in: "s")
    }
    #expect(list.diagnostics.map(\.fix) == ["Convert the id to String."])
    #expect(list.diagnostics.first?.cause.contains("given as Substring") == true)
  }

  @Test func anOutlineRowOfAnObjectCountsAsChanged() {
    final class Node: Identifiable, Equatable {
      static func == (left: Node, right: Node) -> Bool { left === right }
    }
    let outline = Outline([Node()], children: { _ in [] })
    list.observe { ListSection("s", items: outline.rows, cell: Probe<OutlineRow<Node>>.self) }
    let before = list.counts.configured
    outline.reload()
    #expect(list.counts.configured == before + 1)
  }

  @Test func aMoveIsAppliedByTheSectionsOwnIds() {
    var named = [Message("a", "one"), Message("b", "two"), Message("c", "three")]
    var numbers = [1, 2, 3]
    list.show {
      ListSection("s", items: named, id: \.text).onMove { $0.apply(to: &named) }
      ListSection("n", items: numbers).layout(.list(height: .fixed(50))).onMove { $0.apply(to: &numbers) }
    }
    for (id, section, y) in [(AnyHashable("one"), "s", 90.0), (1, "n", 240)] {
      list.beginDrag(id, in: section)
      list.drag(to: point(100, y))
      list.drop()
      list.settle()
    }
    #expect(named.map(\.id) == ["b", "a", "c"] && numbers == [2, 1, 3])
  }

  @Test(arguments: 0..<3)
  func aViewOfACollectionThatChangesInPlaceIsCopied(view: Int) {
    final class Rows: RandomAccessCollection {
      var values = Array(0..<50)
      var startIndex: Int { 0 }
      var endIndex: Int { values.count }
      subscript(index: Int) -> Int { values[index] }
    }
    let rows = Rows()
    for count in [50, 3] {
      rows.values = Array(0..<count)
      list.show(animated: false) {
        switch view {
        case 0: ListSection("s", items: rows[...])
        case 1: ListSection("s", items: rows[...].lazy.map { $0 })
        default: ListSection("s", items: rows[...].reversed().lazy.reversed())
        }
      }
      list.settle()
    }
    #expect(list.visibleItems(Int.self) == [0, 1, 2])
  }
}
