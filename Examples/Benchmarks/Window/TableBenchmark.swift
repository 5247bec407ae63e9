import CListwrightGTK
import Foundation
import ListwrightGTK

/// CPU per frame of a table against GtkColumnView, drawing included.
@MainActor
enum TableBenchmark {
  private struct Row: Identifiable, Sendable {
    let id: Int
  }

  private static let rowCount: Int = 1_000_000
  private static let columnCount: Int = 8

  static func run() -> Bool {
    print("\ntable: 1,000,000 rows of 8 text columns in 960 by 800, CPU per frame")
    // Both then have rows of 32 points and columns of 120.
    StyleSheet.add(
      "columnview > listview > row { padding: 0; min-height: 32px; } columnview row > cell { padding: 0 8px; }"
    )
    let (list, state) = (ListWidget(), TableState<Row>())
    let rows = (0..<rowCount).map(Row.init)
    state.sortsInBackground = true
    list.observe { table(of: state.sorted(rows), state: state) }
    let scrollers = [list, makeColumnView()].map { ScrolledWidget($0) }
    let windows = scrollers.map { WindowWidget("Benchmark", width: 960, height: 800, content: $0) }
    // Releasing a window closes it.
    defer { withExtendedLifetime(windows) {} }
    guard let best = ScrollBenchmark.race(scrollers, in: windows) else { return false }
    ScrollBenchmark.report(
      "scrolling 40 px, against GtkColumnView", best[0].scroll, best[1].scroll, target: 0.5)
    ScrollBenchmark.report(
      "the same before drawing", best[0].scrollBeforeDrawing, best[1].scrollBeforeDrawing, target: nil)
    ScrollBenchmark.report("a far jump, against GtkColumnView", best[0].jump, best[1].jump, target: 0.25)
    // Rows pass under our pinned header, so all of our window is drawn again. Cairo then sends it through shared memory that
    // it makes afresh, which a window with anything else in it is spared.
    for scroller in scrollers { gtk_widget_set_margin_top(scroller.widget, 1) }
    guard let inset = ScrollBenchmark.race(scrollers, in: windows) else { return false }
    ScrollBenchmark.report(
      "scrolling, with both 1 px short of their windows", inset[0].scroll, inset[1].scroll, target: 0.5)
    ScrollBenchmark.report("a far jump, the same", inset[0].jump, inset[1].jump, target: 0.25)

    windows[0].present()
    let timer = FrameTimer(window: windows[0])
    list.scroll(toEdge: .start)
    let sorts = (0..<6).compactMap { _ in timeClick(on: state, with: timer) }
    guard sorts.count == 6 else {
      print("  WRONG: a click on the header did not sort")
      return false
    }
    GTKBenchmarks.report(
      "from a click on a header to the sorted rows", sorts.dropFirst().min() ?? 0, unit: "ms")
    for _ in 0..<30 { timer.frame() }
    return (list.visibleItems(ListTableRow.self).first?.item as? Row)?.id == rowCount - 1
  }

  /// Clicks the first title with the real pointer, and returns the time from the release to the next frame.
  private static func timeClick(on state: TableState<Row>, with timer: FrameTimer) -> Double? {
    let before = state.sortOrder
    let click = "xdotool mousemove 50 14 mousedown 1 sleep 1.5 mouseup 1"
    guard g_spawn_command_line_async(click, nil) != 0 else { return nil }
    let deadline = Date(timeIntervalSinceNow: 5)
    // This wakes the loop if the click is lost.
    g_timeout_add(5_100, { _ in 0 }, nil)
    for _ in 0..<30 { timer.frame() }
    // The thread sleeps until the button is released, which takes no CPU time.
    let times = timer.frame {
      MainLoop.run { state.sortOrder != before || Date() > deadline }
      MainLoop.run { !state.query.isWorking }
    }
    return state.sortOrder == before ? nil : times.whole
  }

  private static func text(row: Int, column: Int) -> String { "C\(column) \(row)" }

  private static func table(of rows: ListArray<Row>, state: TableState<Row>) -> ListTable<Row> {
    ListTable("rows", items: rows, state: state) {
      for column in 0..<columnCount {
        ListColumn("C\(column)", \.id) { text(row: $0, column: column) }.width(120)
      }
    }
  }

  private static func makeColumnView() -> BaseWidget {
    let view = BaseWidget(gtk_column_view_new(Contender.makeModel()))
    for index in 0..<columnCount {
      let factory = Contender.makeFactory(tag: index, wraps: false) { item, tag in
        let text = TableBenchmark.text(
          row: Int(gtk_list_item_get_position(item)), column: Int(bitPattern: tag))
        gtk_label_set_text(OpaquePointer(gtk_list_item_get_child(item)), text)
      }
      let column: OpaquePointer = gtk_column_view_column_new("C\(index)", factory)
      gtk_column_view_column_set_fixed_width(column, 120)
      gtk_column_view_append_column(view.opaque, column)
      g_object_unref(UnsafeMutableRawPointer(column))
    }
    return view
  }
}
