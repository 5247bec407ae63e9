import ListwrightTesting
import SeededRandom
import Testing

@MainActor
struct SelectionRangeTests {
  let list = HeadlessList.sample()

  @Test func selectingAMillionRowsAndUpdatingElsewhereReadsOnlyTheIdsInView() {
    var reads = 0
    func show(others: Int) {
      list.show(animated: false) {
        ListSection("other", items: 0..<others)
        ListSection("s", items: 0..<1_000_000) { (id: Int) -> Int in
          reads += 1
          return id
        } row: {
          ListRow($0)
        }
      }
    }
    (list.checksIdentity, list.selectionMode) = (false, .multiple)
    show(others: 1)
    list.tap(0, in: "s")
    list.press(.end, modifiers: .shift)
    list.press(.up, modifiers: .shift)
    show(others: 2)
    #expect(
      list.selectedRanges(in: "s") == [0..<999_999] && list.state(of: 999_998, in: "s")?.isSelected == true)
    #expect(reads < 200)
  }

  @Test func shiftAndAnArrowAskOnlyAboutTheRowsThatJoinTheRange() {
    var asked = 0
    list.selectionMode = .multiple
    list.show {
      ListSection("s", items: 0..<5_000).selectable {
        asked += 1
        return $0 != 7
      }
    }
    list.tap(0, in: "s")
    list.press(.end, modifiers: .shift)
    asked = 0
    for key in [Keystroke.Key.up, .up, .down] { list.press(key, modifiers: .shift) }
    #expect(list.selectedRanges(in: "s") == [0..<7, 8..<4_999] && asked < 10)
  }

  @Test func aClickSelectsOneOccurrenceOfARepeatedValueAndThatNeverPassesToAnother() {
    list.selectionMode = .multiple
    list.show { ListSection("s", items: ["a", "b", "a"]).layout(.list(height: .fixed(50))) }
    list.tap(at: point(100, 125))
    #expect(list.drawnViews.map(\.state.isSelected) == [false, false, true])
    list.show { ListSection("s", items: ["c", "a", "b", "a"]) }
    #expect(list.selectedRanges(in: "s") == [3..<4])
    list.show { ListSection("s", items: ["c", "a", "b"]) }
    #expect(list.selection.isEmpty)
  }

  @Test(arguments: 0..<20)
  func clicksAndUpdatesGiveWhatASetOfIdsWould(seed: Int) {
    var random = SeededRandom(seed: seed)
    var (rows, nextID) = ([Array(0..<12), Array(12..<20)], 20)
    var (selected, rangeStart, reported) = (Set<Int>(), Int?.none, Set<ItemKey>())
    func show() {
      list.show(animated: false) {
        for (index, items) in rows.enumerated() {
          ListSection(index, items: items).selectable { $0 % 7 != 3 }
        }
      }
    }
    list.selectionMode = .multiple
    list.onSelectionChange = { reported = $0 }
    show()
    for _ in 0..<60 {
      let all = rows.flatMap { $0 }
      guard let id = all.randomElement(using: &random),
        let section = rows.firstIndex(where: { $0.contains(id) })
      else { return }
      let modifiers: KeyModifiers =
        [[], .shift, .shift, .control, [.shift, .control]].randomElement(using: &random) ?? []
      if Int.random(in: 0..<3, using: &random) == 0 {
        rows[section].removeAll { $0 == id }
        let (target, moves) = (Int.random(in: 0...1, using: &random), Bool.random(using: &random))
        rows[target].insert(moves ? id : nextID, at: Int.random(in: 0...rows[target].count, using: &random))
        if !moves { selected.remove(id) }
        nextID += 1
        show()
        // The start of a range is followed to another section only if something else watches that row.
        if rangeStart == id && (!moves || target != section) {
          rangeStart = nil
          list.selection = []
          selected = []
          reported = []
          guard let first = rows.joined().first(where: { $0 % 7 != 3 }) else { return }
          list.tap(first, in: rows[0].contains(first) ? 0 : 1)
          (selected, rangeStart) = ([first], first)
        }
      } else {
        list.tap(id, in: section, modifiers: modifiers)
        guard id % 7 != 3 else { continue }
        if modifiers.contains(.shift), let from = rangeStart.flatMap(all.firstIndex),
          let to = all.firstIndex(of: id)
        {
          let range = all[min(from, to)...max(from, to)].filter { $0 % 7 != 3 }
          selected = Set(range).union(modifiers.contains(.control) ? selected : [])
        } else {
          (selected, rangeStart) = (
            modifiers.contains(.control) ? selected.symmetricDifference([id]) : [id], id
          )
        }
      }
      let expected = Set(
        rows.enumerated().flatMap { index, items in
          items.filter(selected.contains).map { ItemKey($0, in: index) }
        })
      #expect(list.selection == expected && reported == expected)
    }
  }
}
