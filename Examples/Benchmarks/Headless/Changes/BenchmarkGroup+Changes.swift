import ListwrightTesting

extension BenchmarkGroup {
  static let changes: BenchmarkGroup = BenchmarkGroup(
    name: "changes", title: "Small changes to large lists of rows with UUID ids and text"
  ) { report in
    let million = Note.many(1_000_000)
    report.value(
      "cells after a minute of ten messages a second", cellsInAChat(million), unit: "cells", target: 50)

    let (large, small) = (
      selectionCosts(million, report), selectionCosts(Array(million.prefix(1_000)), report)
    )
    for (index, name) in ["Shift-End", "Shift-Up", "an update elsewhere"].enumerated() {
      report.time("\(name), 1,000,000 selected against 1,000", large[index], over: small[index], target: 5)
    }

    let scattered = [3, nil].map {
      scatteredRemovalCost(Array(million.prefix(60_000)), selectingEvery: $0, report)
    }
    report.time("scattered removals, every third selected against none", scattered[0], over: scattered[1])

    for isObserved in [false, true] {
      let costs = [10_000, 100].map { selfUpdateCost(million.prefix($0), isObserved: isObserved, report) }
      let name = "one controller of 10,000 against 100" + (isObserved ? ", under observe" : "")
      report.time(name, costs[0], over: costs[1], target: 3)
    }
    report.time(
      "10,000 controllers with equal models, shown again", equalModelsCost(million.prefix(10_000)), target: 1)

    let list = makeList()
    @MainActor func showAgain() -> Double {
      list.show { ListSection("notes", items: million).onMove { _ in } }
      return list.offset
    }
    let atRest = Stopwatch().best(of: showAgain)
    report.require(list.beginDrag(million[3].id, in: "notes"), "the row to be lifted")
    list.drag(to: ListPoint(x: 100, y: 400))
    report.time(
      "the same array during a drag, against at rest", Stopwatch().best(of: showAgain), over: atRest,
      target: 10)
  }

  private static func makeList() -> HeadlessList {
    let list = HeadlessList(width: 375, height: 800, scale: 2)
    list.measure(Note.self) { note, _ in Double(30 + Int(note.id.uuid.0) % 40) }
    return list
  }

  private static func cellsInAChat(_ notes: [Note]) -> Double {
    let list = makeList()
    list.gravity = .end
    for frame in 0..<3_600 {
      if frame % 6 == 0 { list.show { ListSection("chat", items: Array(notes.prefix(100 + frame / 6))) } }
      list.advance(by: 1.0 / 60)
    }
    return Double(list.counts.cellsMade)
  }

  /// The seconds to remove every seventh row.
  private static func scatteredRemovalCost(_ notes: [Note], selectingEvery step: Int?, _ report: Report)
    -> Double
  {
    let list = makeList()
    list.selectionMode = .multiple
    let kept = notes.indices.filter { $0 % 7 != 0 }
    let (fewer, selected) = (
      kept.map { notes[$0] }, step.map { Array(stride(from: 0, to: notes.count, by: $0)) } ?? []
    )
    @MainActor func show(_ items: [Note]) -> Int {
      list.show(animated: false) { ListSection("notes", items: items) }
      return list.selectionCount
    }
    let setUp = {
      list.selection = Set(selected.map { ItemKey(notes[$0].id, in: "notes") })
      return show(notes)
    }
    let seconds = Stopwatch().best(setUp: setUp) { _ in show(fewer) }
    report.require(
      list.selectionCount == selected.count { $0 % 7 != 0 }, "the rows that are left to stay selected")
    return seconds
  }

  /// The seconds for Shift-Home and Shift-End together, for Shift-Up, and for an update of another section.
  private static func selectionCosts(_ notes: [Note], _ report: Report) -> [Double] {
    let list = makeList()
    var others: [Note] = []
    @MainActor func update() -> Double {
      others = Note.many(1)
      list.show(animated: false) {
        ListSection("others", items: others.map(\.text) + ["\(others[0].id)"])
        ListSection("notes", items: notes)
      }
      return list.offset
    }
    list.selectionMode = .multiple
    _ = update()
    list.tap(notes[0].id, in: "notes")
    let all = Stopwatch().best { [Keystroke.Key.home, .end].map { list.press($0, modifiers: .shift) } }
    let selectAll = { list.press(.end, modifiers: .shift) }
    let one = Stopwatch().best(setUp: selectAll) { _ in
      list.press(.up, modifiers: .shift)
    }
    let elsewhere = Stopwatch().best(of: update)
    report.require(
      list.selectedRanges(in: "notes") == [0..<notes.count - 1], "all but the last row to be selected")
    return [all, one, elsewhere]
  }

  private static func selfUpdateCost(_ notes: ArraySlice<Note>, isObserved: Bool, _ report: Report) -> Double
  {
    let (list, first) = (makeList(), NoteController())
    @MainActor @ListBuilder func content() -> ListContent {
      for note in notes {
        ControlledSection(note.id, model: note) { note.id == notes.first?.id ? first : NoteController() }
      }
    }
    if isObserved { list.observe(content) } else { list.show(content) }
    let closed = list.contentLength
    first.toggle()
    report.require(list.contentLength > closed, "the controller's row to be shown")
    return Stopwatch().best {
      first.toggle()
      return list.offset
    }
  }

  private static func equalModelsCost(_ notes: ArraySlice<Note>) -> Double {
    let list = makeList()
    @MainActor func show() -> Double {
      list.show {
        for note in notes { ControlledSection(note.id, equatableModel: note) { NoteController() } }
      }
      return list.offset
    }
    _ = show()
    return Stopwatch().best(of: show)
  }
}
