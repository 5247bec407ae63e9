import Foundation
import ListwrightTesting
import Observation
import Testing

/// The samples of docs/tables.md.
@MainActor
struct TableSamples {
  struct Part: Identifiable, Equatable {
    let id: Int
    var name: String
    var stock: Int
    var note: String?
  }

  @MainActor func showParts(_ parts: [Part], state: TableState<Part>, in list: some HostedList) {
    list.selectionMode = .multiple
    list.observe {
      ListTable("parts", items: state.sorted(parts), state: state) {
        ListColumn("Name", \.name).width(160).frozen()
        ListColumn("Stock", \.stock) { "\($0) left" }.width(90).aligned(.trailing)
        ListColumn("Note", \.note)
      }
    }
  }

  @MainActor @Observable final class Stockroom {
    var parts: [Part] = []
    let state = TableState<Part>()

    func show(in list: some HostedList) {
      list.observe { [self] in
        ListTable("parts", items: state.sorted(parts), state: state) {
          ListColumn("Name", editing: \.name)
          ListColumn("Stock", editing: \.stock, check: { $0 < 0 ? "Stock cannot be negative." : nil })
          ListColumn("Note", editing: \.note, as: .choice(["New", "Used"]))
        }
        .onEdit { [self] edits in edits.apply(to: &parts) }
      }
    }
  }

  struct Assembly: Identifiable, Equatable {
    let id: String
    var pieces: [Assembly] = []
  }

  @MainActor func showAssemblies(_ roots: [Assembly], in list: some HostedList) {
    let outline = Outline(roots, children: \.pieces)
    let state = TableState<OutlineRow<Assembly>>()
    list.observe {
      ListTable("assemblies", items: state.sorted(outline.rows), state: state) {
        ListColumn("Name", \.node.id).outline(outline)
        ListColumn("Pieces") { row in "\(row.node.pieces.count)" }
      }
      .onKey(outline.handleKey)
    }
  }

  @MainActor func partsInView(of list: some HostedList) -> [Part] {
    list.visibleItems(ListTableRow.self).compactMap { row in row.item as? Part }
  }

  @MainActor func savedColumns(of state: TableState<Part>) throws -> Data {
    try JSONEncoder().encode(state.settings)
  }

  @MainActor func restoreColumns(of state: TableState<Part>, from data: Data) throws {
    state.settings = try JSONDecoder().decode(ColumnSettings.self, from: data)
  }

  let list = HeadlessList(width: 500, height: 400)
  let state = TableState<Part>(sortedBy: "Name")
  let parts = [
    Part(id: 0, name: "lib10", stock: 1, note: "=A1"), Part(id: 1, name: "lib2", stock: 7),
  ]

  @Test func theHeaderSortsAndTheLastColumnTakesTheSpareWidth() {
    showParts(parts, state: state, in: list)
    #expect(partsInView(of: list).map(\.name) == ["lib2", "lib10"])
    #expect(list.columnTexts(of: 1, in: "parts") == ["lib2", "7 left", ""])
    #expect(list.frame(ofColumn: "Note", in: "parts")?.width == 250)
    list.clickHeader(ofColumn: "Stock", in: "parts")
    list.settle()
    #expect(partsInView(of: list).map(\.stock) == [1, 7])
  }

  @Test func cellsAreEditedAndABadPasteIsRefused() {
    let room = Stockroom()
    room.parts = [Part(id: 0, name: "Bolt", stock: 2), Part(id: 1, name: "Nut", stock: 5)]
    room.show(in: list)
    list.clickCell(1, column: "Name", in: "parts")
    list.pressKeys("Screw")
    list.press(.return)
    #expect(list.columnTexts(of: 1, in: "parts") == ["Screw", "5", ""])
    list.pasteIntoCells("Washer\t-1", in: "parts")
    #expect(room.state.cellError != nil && room.parts[1].name == "Screw")
  }

  @Test func aCopiedFormulaStaysText() {
    showParts(parts, state: state, in: list)
    list.tap(0, in: "parts")
    list.press(Keystroke("c", modifiers: .control))
    #expect(list.clipboard == "lib10\t1 left\t'=A1")
  }

  @Test func aColumnResizedBeyondItsBoundsIsSavedAndRestored() throws {
    showParts(parts, state: state, in: list)
    list.dragHeader(fromX: 250, toX: 300, in: "parts")
    let data = try savedColumns(of: state)
    let keys = try JSONSerialization.jsonObject(with: data) as? [String: Any]
    #expect(keys?.keys.sorted() == ["fitted", "hidden", "order", "sort", "version", "widths"])

    let (next, nextState) = (HeadlessList(width: 500, height: 400), TableState<Part>())
    try restoreColumns(of: nextState, from: data)
    showParts(parts, state: nextState, in: next)
    #expect(next.frame(ofColumn: "Stock", in: "parts")?.width == 140)
    #expect(throws: ColumnSettings.ReadError.self) {
      try restoreColumns(of: nextState, from: Data(#"{"version":2}"#.utf8))
    }
  }

  @Test func theArrowOfABranchExpandsIt() {
    showAssemblies([Assembly(id: "wheel", pieces: [Assembly(id: "spoke")])], in: list)
    #expect(list.clickDisclosure(of: "wheel", in: "assemblies"))
    list.settle()
    #expect(list.columnTexts(of: "spoke", in: "assemblies") == ["spoke", "0"])
  }

  @Test func aPasteReachesTheModel() {
    let room = Stockroom()
    room.parts = parts
    room.show(in: list)
    list.clickCell(1, column: "Stock", in: "parts")
    list.pasteIntoCells("12\tused\r\n", in: "parts")
    #expect(room.parts.last == Part(id: 1, name: "lib2", stock: 12, note: "Used"))
  }
}
