import ListwrightTesting
import Testing

@MainActor
struct CopyTests {
  @Test func theSelectedRowsAreCopiedWithEveryColumnThatIsNotHidden() {
    let shelf = Shelf()
    #expect(!shelf.list.press(Keystroke("c", modifiers: .control)))
    shelf.list.selectionMode = .multiple
    shelf.list.selection = [ItemKey(90, in: "t"), ItemKey(1, in: "t")]
    shelf.list.perform("Move Later", onColumn: "Size", in: "t")
    shelf.table.setHidden(true, column: "Note")
    shelf.list.scrollSideways(by: 100)
    #expect(shelf.list.press(Keystroke("c", modifiers: .control)))
    #expect(shelf.list.clipboard == "lib1\trare\t1 kB\nlib90\tplain\t0 kB")
  }

  @Test func aMenuCopiesItsOwnRowsAndAnUnknownSectionIsReported() {
    let shelf = Shelf()
    shelf.list.selectionMode = .multiple
    shelf.list.selection = [ItemKey(1, in: "t")]
    shelf.list.copy(Part.many(1), in: "t")
    shelf.list.copy(Part.many(2), in: "other")
    #expect(shelf.list.clipboard == "lib0\t0 kB\tplain\t")
    #expect(shelf.list.diagnostics.map(\.section) == ["other"])
  }

  @Test(arguments: [
    ("a\tb", "\"a\tb\""), ("a\r\nb", "\"a\r\nb\""), ("a\u{2028}b", "\"a\u{2028}b\""),
    ("say \"hi\"", "\"say \"\"hi\"\"\""),
    ("\"\u{301}", "\"\"\"\u{301}\""), ("=1+1", "'=1+1"), ("+49 30", "'+49 30"), ("-2+3", "'-2+3"),
    ("@SUM(A1)", "'@SUM(A1)"),
    ("  =A1", "'  =A1"), ("\u{FEFF}=A1", "'\u{FEFF}=A1"), ("＝A1", "'＝A1"), ("=\u{301}A1", "'=\u{301}A1"),
    ("\t=\"x\"", "\"'\t=\"\"x\"\"\""), ("-1,234.5", "-1,234.5"), ("a=b", "a=b"), ("", ""),
  ])
  func aValueStaysOneFieldOfText(value: String, field: String) {
    let shelf = Shelf([Part(id: 0, name: value, size: 1)])
    shelf.list.focusedItem = ItemKey(0, in: "t")
    #expect(shelf.list.copySelection())
    #expect(shelf.list.clipboard == field + "\t1 kB\tplain\t")
  }
}
