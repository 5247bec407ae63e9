import ListwrightTesting
import Testing

/// A paged source keeps the rows that the list follows by id, however far the list goes from them.
@MainActor
struct HeldPageTests {
  let paged = PagedFixture(count: 1_000, pageSize: 20, pageLimit: 4)

  @Test func anEditedRowKeepsItsField() async {
    await paged.visit(0)
    paged.list.beginEditing("m3", in: "s")
    paged.list.settle()
    await paged.visit(500)
    await paged.visit(900)
    #expect(paged.list.editingItem == ItemKey("m3", in: "s"))
  }

  @Test func theFocusFollowsItsRowThroughAnInvalidation() async {
    await paged.visit(0)
    paged.list.focusedItem = ItemKey("m3", in: "s")
    await paged.visit(500)
    paged.numbers = { $0 == 3 ? 4 : $0 == 4 ? 3 : $0 == 500 ? -1 : $0 }
    paged.source.invalidate()
    await paged.run { paged.list.y("m-1") != nil }
    #expect(paged.list.focusedItem == ItemKey("m3", in: "s"))
  }
}
