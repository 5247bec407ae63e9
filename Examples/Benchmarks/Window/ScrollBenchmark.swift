import CListwrightGTK
import Foundation
import ListwrightGTK

/// CPU per frame against GTK's own lists, drawing included.
@MainActor
enum ScrollBenchmark {
  struct Times {
    var scroll: Double = .infinity
    var jump: Double = .infinity
    /// The part of a scrolled frame that comes before it is drawn and sent to the display.
    var scrollBeforeDrawing: Double = .infinity
  }

  static func run() -> Bool {
    print("\ngtk: 1,000,000 wrapping labels in 480 by 800, CPU per frame")
    // Without the theme's padding, every contender shows the same number of rows.
    StyleSheet.add("listview > row, gridview > child { padding: 0; }")
    let scrollers: [ScrolledWidget] = Contender.allCases.map { ScrolledWidget($0.makeWidget()) }
    let windows: [WindowWidget] = scrollers.map {
      WindowWidget("Benchmark", width: 480, height: 800, content: $0)
    }
    guard let best = race(scrollers, in: windows) else { return false }
    report("scrolling 40 px, against GtkListView", best[0].scroll, best[1].scroll, target: 0.75)
    report("a far jump, against GtkListView", best[0].jump, best[1].jump, target: 0.25)
    report("scrolling 40 px, against a one-column GtkGridView", best[0].scroll, best[2].scroll, target: 1.1)
    report("a far jump, against a one-column GtkGridView", best[0].jump, best[2].jump, target: 1.1)
    return true
  }

  /// The best times of each contender, or nil if one of them did not scroll.
  static func race(_ scrollers: [ScrolledWidget], in windows: [WindowWidget]) -> [Times]? {
    var best: [Times] = Array(repeating: Times(), count: windows.count)
    // The contenders take turns, since a machine's speed drifts.
    for round in 0..<5 {
      for index in windows.indices {
        guard let times = measure(scrollers[index], in: windows[index], round: round) else {
          print("  WRONG: contender \(index + 1) did not scroll")
          return nil
        }
        best[index] = Times(
          scroll: min(best[index].scroll, times.scroll), jump: min(best[index].jump, times.jump),
          scrollBeforeDrawing: min(best[index].scrollBeforeDrawing, times.scrollBeforeDrawing))
      }
    }
    return best
  }

  private static func measure(_ scroller: ScrolledWidget, in window: WindowWidget, round: Int) -> Times? {
    window.present()
    defer { window.isVisible = false }
    let timer = FrameTimer(window: window)
    let adjustment: UnsafeMutablePointer<GtkAdjustment> = gtk_scrolled_window_get_vadjustment(scroller.opaque)
    var value: Double { gtk_adjustment_get_value(adjustment) }
    func mean(frames: Int, to target: (Int) -> Double) -> Double {
      (0..<frames).reduce(0) { sum, frame in
        sum + timer.frame { gtk_adjustment_set_value(adjustment, target(frame)) }.whole / Double(frames)
      }
    }
    _ = mean(frames: 10) { _ in value }
    let jump: Double = mean(frames: 30) { frame in
      gtk_adjustment_get_upper(adjustment) * Double((round * 30 + frame + 1) * 377 % 997) / 1_000
    }
    let scrolls = (0..<90).map { _ in timer.frame { gtk_adjustment_set_value(adjustment, value + 40) } }
    guard value > 3_000 else { return nil }
    return Times(
      scroll: scrolls.map(\.whole).reduce(0, +) / 90, jump: jump,
      scrollBeforeDrawing: scrolls.map(\.beforeDrawing).reduce(0, +) / 90)
  }

  static func report(_ name: String, _ ours: Double, _ theirs: Double, target: Double?) {
    let note = String(format: "%.3g against %.3g ms", ours, theirs)
    GTKBenchmarks.report(name, ours / theirs, unit: "times", target: target, note: note)
  }
}
