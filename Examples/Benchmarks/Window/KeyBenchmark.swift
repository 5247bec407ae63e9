import CListwrightGTK
import Foundation
import ListwrightGTK

/// The slowest frame from each key typed in the gallery's `characters` search until the rows show, without drawing.
@MainActor
enum KeyBenchmark {
  /// The first key of each keeps most names, or drops most, and deleting it brings them all back.
  private static let phrases: [String] = ["latin small", "cjk", "arrow", "e"]

  static func run() -> Bool {
    print("\nkeys: searching 155,455 characters: diff, measure and GTK's layout, without drawing")
    let window = GalleryWindow(pages: [.characters], isDark: false)
    guard let screen = window.show(.characters).screen as? CharactersScreen,
      case .search(_, let search) = screen.controls[0]
    else { return false }
    window.present()
    let timer = FrameTimer(window: window)
    for _ in 0..<30 { timer.frame() }
    for phrase in phrases {
      let lengths: [Int] = Array(1...phrase.count) + (0..<phrase.count).reversed()
      var runs: [[Double]] = []
      for _ in 0..<4 {
        runs.append(
          lengths.map { length in
            var frames = [timer.frame { search(String(phrase.prefix(length))) }]
            // Keys come ten frames apart, so most land mid-animation.
            while frames.count < 10 || screen.query.isWorking { frames.append(timer.frame()) }
            frames.append(timer.frame())
            return frames.map(\.beforeDrawing).max() ?? 0
          })
      }
      let best: [Double] = lengths.indices.map { key in runs.map { $0[key] }.min() ?? 0 }
      GTKBenchmarks.report(
        "typing and deleting '\(phrase)', the slowest key", best.max() ?? 0, unit: "ms", target: 16.7,
        note: String(format: "first time %.3g ms", runs[0].max() ?? 0))
      print("    each key: " + best.map { String(format: "%.1f", $0) }.joined(separator: " "))
      print("    first time: " + runs[0].map { String(format: "%.1f", $0) }.joined(separator: " "))
    }
    return true
  }
}
