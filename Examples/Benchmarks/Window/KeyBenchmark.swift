import CListwrightGTK
import Foundation
import ListwrightGTK

/// The time from each key typed in the gallery's `characters` search until its frame is ready to draw.
@MainActor
enum KeyBenchmark {
  /// The first key of each keeps most names, or drops most, and deleting it brings them all back.
  private static let phrases: [String] = ["latin small", "cjk", "arrow", "e"]

  static func run() -> Bool {
    print("\nkeys: searching 155,455 characters: filter, diff, measure and GTK's layout, without drawing")
    let window = GalleryWindow(pages: [.characters], isDark: false)
    let page: PageView = window.show(.characters)
    window.present()
    guard case .search(_, let search)? = page.screen.controls.first else { return false }
    let timer = FrameTimer(window: window)
    for phrase in phrases {
      let lengths: [Int] = Array(1...phrase.count) + (0..<phrase.count).reversed()
      var runs: [[Double]] = []
      for _ in 0..<4 {
        runs.append(
          lengths.map { length in
            // Keys come ten frames apart, so most land mid-animation.
            for _ in 0..<10 { timer.frame() }
            return timer.frame { search(String(phrase.prefix(length))) }.beforeDrawing
          })
      }
      let best: [Double] = lengths.indices.map { key in runs.map { $0[key] }.min() ?? 0 }
      GTKBenchmarks.report(
        "typing and deleting '\(phrase)', the slowest key", best.max() ?? 0, unit: "ms", target: 16.7,
        note: String(format: "first time %.3g ms", runs[0].max() ?? 0))
      print("    each key: " + best.map { String(format: "%.1f", $0) }.joined(separator: " "))
    }
    return true
  }
}
