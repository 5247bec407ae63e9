import Foundation
import ListwrightTesting
import Testing

@MainActor
struct DropTests {
  private let source = Inbox { section, _ in
    section.dragsOut(
      text: { "Text \($0.id)" }, file: { $0.id == "c" ? nil : URL(fileURLWithPath: "/mail/\($0.id)") })
  }

  private func folders(inserts: Bool = false) -> Inbox {
    Inbox(messages("xyz")) { section, inbox in
      let taking = section.onDrop(
        of: Message.self, allowing: { $1.id != "z" }, perform: { inbox.note("onto \($1.id)", $0) })
      return inserts
        ? taking.onInsert(of: Message.self) { inbox.note("before \($1?.id ?? "end")", $0) } : taking
    }
  }

  @Test func theSelectionGoesOntoARowOfAnotherList() {
    let target = folders()
    source.select("db")
    #expect(source.list.beginDrag("d", in: "s") && target.list.beginDrag(from: source.list))
    target.list.drag(to: point(100, 55))
    #expect(target.ids(\.isDropTarget) == "y" && target.list.dropMarker == nil)
    target.list.drop()
    #expect(target.log == ["onto y bd"] && target.ids(\.isDropTarget) == "")
    #expect(source.list.opacity(of: "b", in: "s") == 1 && !target.list.beginDrag(from: source.list))
  }

  @Test(arguments: [
    (55.0, "before y a", 49.0), (95, "before z a", 99), (130, "before end a", 149),
    (400, "before end a", 149),
  ])
  func nearARowsEdgeAMarkerShowsWhereTheDropWillLand(y: Double, result: String, markerY: Double) {
    let target = folders(inserts: true)
    source.list.beginDrag("a", in: "s")
    target.list.beginDrag(from: source.list)
    target.list.drag(to: point(100, y))
    #expect(target.list.dropMarker == rect(0, markerY, 375, 2) && target.ids(\.isDropTarget) == "")
    target.list.drop()
    #expect(target.log == [result] && target.list.dropMarker == nil)
  }

  @Test func aRefusedOrCancelledDropChangesNothing() {
    let target = folders()
    for y in [125.0, 400, 25] {
      source.list.beginDrag("a", in: "s")
      target.list.beginDrag(from: source.list)
      target.list.drag(to: point(100, y))
      #expect(target.ids(\.isDropTarget) == (y == 25 ? "x" : ""))
      if y == 25 { source.list.press(.escape) } else { target.list.drop() }
      #expect(target.log.isEmpty && target.ids(\.isDropTarget) == "")
      #expect(source.list.visibleIDs.joined() == "abcdef" && source.list.opacity(of: "a", in: "s") == 1)
    }
  }

  @Test func aRowCannotBeDroppedOntoItselfOrItsCompanions() {
    let inbox = Inbox { section, inbox in
      section.dragsOut().onDrop(of: Message.self) { inbox.note("onto \($1.id)", $0) }
    }
    inbox.select("ab")
    for y in [75.0, 125] { inbox.list.drag(from: point(100, 25), to: point(100, y)) }
    #expect(inbox.log == ["onto c ab"])
  }

  @Test func anEmptyListTakesADropOnItsPlaceholder() {
    let list = HeadlessList.sample()
    var texts: [String] = []
    list.show {
      ListSection("s", items: messages("")).onInsert(of: String.self) { dropped, _ in texts = dropped }
      ListPlaceholder(Title("Nothing"))
    }
    list.beginDrag(text: "<b>hello</b>\nthere")
    list.drag(to: point(100, 300))
    list.drop()
    #expect(texts == ["<b>hello</b>\nthere"])
  }

  @Test func otherAppsAreOfferedTextAndFiles() {
    source.select("bcd")
    source.list.beginDrag("b", in: "s")
    #expect(source.list.draggedTexts == ["Text b", "Text c", "Text d"])
    #expect(source.list.draggedFiles.map(\.path) == ["/mail/b", "/mail/d"])
  }

  @Test func anotherAppsValuesAreJudgedAgainOnceTheyAreKnown() {
    let target = Inbox { section, inbox in
      section.onDrop(
        of: URL.self, allowing: { files, _ in files.allSatisfy { $0.pathExtension == "png" } },
        perform: { inbox.note($0.map(\.lastPathComponent).joined(), $1) })
    }
    for name in ["a.exe", "b.png"] {
      target.list.beginDrag(text: name, files: [URL(fileURLWithPath: "/" + name)])
      target.list.drag(to: point(100, 75))
      #expect(target.ids(\.isDropTarget) == "b")
      target.list.drop()
    }
    target.list.beginDrag(text: "no files")
    target.list.drag(to: point(100, 75))
    #expect(target.ids(\.isDropTarget) == "" && target.log == ["b.png b"])
  }

  @Test(arguments: [("xab", ["hi b"]), ("ac", [])])
  func aSlowDropGoesToItsOwnRowOrToNone(ids: String, log: [String]) throws {
    let target = Inbox { section, inbox in section.onDrop(of: String.self) { inbox.note($0.joined(), $1) } }
    target.list.settle()
    let payload = DragPayload(hasText: true, hasFiles: false)
    let pending = try #require(target.list.engine.input.drop(payload, at: point(100, 75)))
    target.items = messages(ids)
    target.list.settle()
    payload.texts = ["hi"]
    #expect(pending.deliver() == !log.isEmpty && target.log == log)
  }

  @Test func aDragAtTheEdgeScrollsTheListThatItIsOver() {
    let target = folders()
    target.items = messages(0..<100)
    source.list.beginDrag("a", in: "s")
    target.list.beginDrag(from: source.list)
    target.list.drag(to: point(100, 495))
    target.list.settle()
    target.list.drop()
    #expect(target.log == ["onto m99 a"])
  }

  @Test func anItemThatChangesSectionWhileItIsDraggedCannotBeDroppedOntoItself() {
    let list = HeadlessList(width: 300, height: 400)
    var targets: [Int] = []
    func show(_ sections: [[Int]]) {
      list.show(animated: false) {
        for (id, items) in sections.enumerated() {
          ListSection(id, items: items).layout(.list(height: 50)).dragsOut().onDrop(of: Int.self) {
            _, target in targets.append(target)
          }
        }
      }
    }
    for y in [125.0, 75] {
      show([[1, 2], [3]])
      #expect(list.beginDrag(1, in: 0))
      show([[2], [3, 1]])
      list.drag(to: point(100, y))
      list.drop()
    }
    #expect(targets == [3])
  }

  @Test func anOutlineOpensUnderARestingDragAndNotUnderAPassingOne() {
    let outline = Outline(messages("pq"), children: { $0.id.count < 2 ? [Message($0.id + "1")] : [] })
    let list = HeadlessList.sample()
    list.observe {
      ListSection("s", items: outline.rows).layout(.list(height: .fixed(50))).onDrop(of: Message.self) {
        _, _ in
      }
      .onDragRest(outline.expand)
    }
    source.list.beginDrag("a", in: "s")
    list.beginDrag(from: source.list)
    list.drag(to: point(100, 25))
    list.advance(by: 0.5)
    list.drag(to: point(100, 75))
    list.advance(by: 0.5)
    #expect(outline.expanded.isEmpty)
    for _ in 0..<2 { list.advance(by: 1) }
    #expect(outline.expanded == ["q"])
  }
}
