import CListwrightGTK
import Foundation
import ListwrightGTK

/// How late the frames of a scrolling grid are when each cell takes 3 ms, against GtkGridView with the same cells.
@MainActor
enum LatenessBenchmark {
  /// Scrolls at a steady speed, and notes when each frame begins.
  private final class Scroller {
    let adjustment: UnsafeMutablePointer<GtkAdjustment>
    var frameStart: Double = now

    init(_ adjustment: UnsafeMutablePointer<GtkAdjustment>) { self.adjustment = adjustment }

    func step() {
      let time: Double = now
      gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + speed * (time - frameStart))
      frameStart = time
    }
  }

  private nonisolated static let columnCount: Int = 8
  private nonisolated static let cellHeight: Double = 110
  /// Points a second. The cells then need 44% of the time.
  private nonisolated static let speed: Double = 2_000
  /// GTK's frames come 60 times a second where the display does not say.
  private static let interval: Double = 1 / 60

  private nonisolated static var now: Double { Double(g_get_monotonic_time()) / 1e6 }

  static func run() -> Bool {
    print("\nlateness: a grid of 8 columns in 480 by 800, with cells of 3 ms, at 2,000 points a second")
    StyleSheet.add("gridview > child { padding: 0; min-height: \(Int(cellHeight))px; }")
    let scrollers: [ScrolledWidget] = [makeList(), makeGridView()].map { ScrolledWidget($0) }
    let windows: [WindowWidget] = scrollers.map {
      WindowWidget("Benchmark", width: 480, height: 800, content: $0)
    }
    var late: [[Double]] = [[], []]
    // The contenders take turns, since a machine's speed drifts.
    for index in (0..<6).map({ $0 % 2 }) {
      guard let time = lateness(of: scrollers[index], in: windows[index]) else {
        print("  WRONG: contender \(index + 1) did not scroll")
        return false
      }
      late[index].append(time)
    }
    ScrollBenchmark.report(
      "late in a second, our worst against GtkGridView's best", late[0].max() ?? 0, late[1].min() ?? 0,
      target: 0.2)
    return true
  }

  /// The milliseconds in each second by which frames were drawn later than one interval after they were due to begin.
  private static func lateness(of scrolled: ScrolledWidget, in window: WindowWidget) -> Double? {
    window.present()
    defer { window.isVisible = false }
    let timer = FrameTimer(window: window)
    for _ in 0..<60 { timer.frame() }
    let scroller = Scroller(gtk_scrolled_window_get_vadjustment(scrolled.opaque))
    let tick: guint = gtk_widget_add_tick_callback(
      scrolled.widget,
      { _, _, data in
        data.map { Unmanaged<Scroller>.fromOpaque($0).takeUnretainedValue().step() }
        return 1
      }, Unmanaged.passUnretained(scroller).toOpaque(), nil)
    defer { gtk_widget_remove_tick_callback(scrolled.widget, tick) }
    let (start, offset): (Double, Double) = (now, gtk_adjustment_get_value(scroller.adjustment))
    var (due, late): (Double, Double) = (.infinity, 0)
    while now - start < 3 {
      timer.frame()
      let end: Double = now
      // Work between two frames that holds up the second counts against it.
      late += max(0, end - min(due, scroller.frameStart) - interval)
      due = max(scroller.frameStart + interval, end)
    }
    let seconds: Double = now - start
    return gtk_adjustment_get_value(scroller.adjustment) - offset > 0.9 * speed * seconds
      ? late / seconds * 1e3 : nil
  }

  fileprivate static func show(_ item: Int, in label: OpaquePointer) {
    let end: Double = now + 0.003
    while now < end {}
    gtk_label_set_text(label, "\(item)")
  }

  private static func makeList() -> BaseWidget {
    let list = ListWidget()
    list.show {
      ListSection("tiles", items: 0..<Contender.rowCount, cell: CostlyCell.self)
        .layout(.grid(columns: columnCount, height: .fixed(cellHeight)))
    }
    return list
  }

  private static func makeGridView() -> BaseWidget {
    let factory = Contender.makeFactory(tag: 0, wraps: false) { item, _ in
      LatenessBenchmark.show(
        Int(gtk_list_item_get_position(item)), in: OpaquePointer(gtk_list_item_get_child(item)))
    }
    let grid = BaseWidget(gtk_grid_view_new(Contender.makeModel(), factory))
    gtk_grid_view_set_min_columns(grid.opaque, guint(columnCount))
    gtk_grid_view_set_max_columns(grid.opaque, guint(columnCount))
    return grid
  }
}

private final class CostlyCell: LabelWidget, ListCell {
  static func make() -> CostlyCell { CostlyCell(wraps: false) }

  func configure(with item: Int) { LatenessBenchmark.show(item, in: opaque) }
}
