import ListwrightTesting
import Observation
import Testing

/// The live log of docs/recipes.md.
@MainActor
struct LiveLogSamples {
  struct LogLine: Identifiable, Equatable {
    let id: Int
    let text: String
  }

  @MainActor @Observable final class Log {
    private(set) var lines = ListArray<LogLine>()
    private let capacity: Int

    init(capacity: Int) { self.capacity = capacity }

    func append(_ texts: [String]) {
      let firstID = (lines.last?.id ?? 0) + 1
      lines.append(contentsOf: zip(firstID..., texts).map { LogLine(id: $0, text: $1) })
      lines.removeFirst(max(0, lines.count - capacity))
    }
  }

  @MainActor func showLog(_ log: Log, in list: some HostedList) {
    list.gravity = .end
    list.selectionMode = .multiple
    list.observe(animated: false) {
      ListSection("log", items: log.lines)
        .layout(.list(height: .fixed(20)))
        .scrollsSideways()
        .copies { line in line.text }
    }
  }

  @Test func itFollowsTheEndUntilTheUserScrollsBack() {
    let (list, log) = (HeadlessList(width: 300, height: 200), Log(capacity: 100))
    showLog(log, in: list)
    for _ in 0..<3 {
      log.append(Array(repeating: "tick", count: 50))
      #expect(list.visibleItems(LogLine.self).last == log.lines.last)
    }
    list.scroll(by: -400)
    let reading = list.snapshot
    log.append(Array(repeating: "tock", count: 30))
    #expect(list.snapshot == reading && log.lines.map(\.id) == Array(81...180))
    list.scroll(toEdge: .end)
    list.tap(180, in: "log")
    list.copySelection()
    #expect(list.clipboard == "tock" && list.diagnostics.isEmpty)
  }
}
