import ListwrightTesting

extension BenchmarkGroup {
  static let rows: BenchmarkGroup = BenchmarkGroup(
    name: "rows", title: "What the user does with rows, to the frame"
  ) { report in
    let (few, all) = (SelectedRows(count: 1_000, report), SelectedRows(count: 1_000_000, report))
    @MainActor func compare(
      _ name: String, setUp: @MainActor (HeadlessList) -> Void = { $0.selectAll() },
      _ work: (HeadlessList) -> Void
    ) {
      let seconds = [few, all].map { rows in
        Stopwatch().best {
          // The short list would otherwise reach its end, and have no frame to make.
          rows.list.scroll(toEdge: .start)
          setUp(rows.list)
          rows.list.settle()
        } of: {
          work(rows.list)
          return rows.list.selectionCount
        }
      }
      report.time("\(name), 1,000,000 rows against 1,000", seconds[1], over: seconds[0], target: 5)
    }
    compare("select all", setUp: { $0.selection = [] }, { $0.press(Keystroke("a", modifiers: .control)) })
    report.require(all.list.selectionCount == 1_000_000, "every row to be selected")
    compare("Escape") { $0.press(.escape) }
    compare("a scrolled frame, all selected") { $0.scroll(by: 40) }
    compare("a rubber band") { $0.drag(from: ListPoint(x: 10, y: 100), to: ListPoint(x: 200, y: 600)) }
    report.require((10...14).contains(all.list.selectionCount), "the band to select what it touches")

    all.list.selectAll()
    all.list.scroll(toEdge: .start)
    report.time(
      "the menu of 1,000,000 selected rows", Stopwatch().best { all.list.openMenu(for: 0, in: "s").count })
    report.require(all.list.actions(for: 0, in: "s") == ["1000000"], "the menu to be given every row")
    let typing = Stopwatch().best {
      all.list.focusedItem = ItemKey(0, in: "s")
      all.list.advance(by: 5)
    } of: {
      all.list.pressKeys("z")
      return all.list.offset
    }
    report.time("typing the name of the last of 1,000,000", typing)
    report.require(all.list.focusedItem == ItemKey(999_999, in: "s"), "typing to find the last row")
    report.time(
      "one change in 10,000 grouped rows, against plain ones", timeChange(look: .insetGrouped),
      over: timeChange(look: nil), target: 1.5)
  }

  private static func timeChange(look: SectionLook?) -> Double {
    let list = HeadlessList(width: 375, height: 800)
    var items = Array(0..<10_000)
    return Stopwatch().best(setUp: list.settle) {
      items[5] -= 20_000
      list.show { ListSection("s", items: items).look(look) }
      return list.offset
    }
  }
}

@MainActor
private struct SelectedRows {
  let list: HeadlessList = HeadlessList(width: 375, height: 800)

  init(count: Int, _ report: Report) {
    list.selectionMode = .multiple
    list.show {
      ListSection("s", items: 0..<count).menu { RowAction("\($0.count)") {} }.typeToSelect {
        $0 == count - 1 ? "Zebra" : "Row \($0)"
      }
    }
    report.require(list.diagnostics.isEmpty, "no diagnostic")
  }
}
