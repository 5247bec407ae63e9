import CListwrightGTK
import Foundation
import ListwrightGTK

/// The frames of the gallery's `ticker`, with all that the main thread does between them.
@MainActor
enum TickerBenchmark {
  static func run() -> Bool {
    print("\nticker: 100,000 rows with 5,000 changes a second, CPU per frame over three seconds")
    let window = GalleryWindow(pages: [.ticker], isDark: false)
    guard let screen = window.show(.ticker).screen as? TickerScreen,
      case .search(_, let search) = screen.controls[0], case .toggle(_, let group) = screen.controls[1]
    else { return false }
    defer { screen.close() }
    window.present()
    let timer = FrameTimer(window: window)
    for _ in 0..<30 { timer.frame() }
    let steps: [(String, () -> Void)] = [
      ("sorted by symbol", {}), ("sorted by price", { screen.table.sort(by: "Price") }),
      ("filtered", { search("A") }), ("no longer filtered", { search("") }), ("grouped", { group(true) }),
      ("grouped, by symbol", { screen.table.sort(by: "Symbol") }),
    ]
    let (start, earlierTrades) = (Date(), screen.tradeCount)
    for (name, change) in steps {
      let end = Date(timeIntervalSinceNow: 3)
      var frames = [timer.frame(after: change)]
      while Date() < end { frames.append(timer.frame()) }
      let slowest = frames.map(\.beforeDrawing).max() ?? 0
      GTKBenchmarks.report(
        "\(name), the median before drawing", frames.median(of: \.beforeDrawing), unit: "ms", target: 16.7,
        note: String(format: "slowest %.3g, drawn %.3g", slowest, frames.median(of: \.whole)))
    }
    let rate = Double(screen.tradeCount - earlierTrades) / -start.timeIntervalSinceNow
    GTKBenchmarks.report("changes that were made in each second", rate / 1_000, unit: "thousand")
    return !screen.table.query.isWorking
  }
}
