import Foundation
import Listwright
import Observation

/// A capped log of a million lines that gains a thousand each second. It follows the end unless scrolled up.
///
/// The lines are in a `ListArray`, so each of its 60 updates a second costs only the lines that come and go.
@MainActor @Observable
final class LogScreen: Screen {
  private static let capacity: Int = 1_000_000

  private let list: any HostedList
  private var lines: ListArray<LogLine> = ListArray((1...LogScreen.capacity).lazy.map(LogLine.init))
  private let query: ListQuery<LogLine> = ListQuery()
  private var pulse: Pulse?
  private var isAtEnd: Bool = true
  /// The first line in view, counted from one.
  private var position: Int = 1
  private var wraps: Bool = true

  private var shownLines: ListArray<LogLine> { query.results(of: lines) }

  init(list: some HostedList) {
    self.list = list
    list.gravity = .end
    list.onAtEndChange = { [weak self] in self?.isAtEnd = $0 }
    list.onScroll = { [weak self] _ in
      self?.position = (self?.list.visibleRange(in: "log")?.lowerBound ?? 0) + 1
    }
    list.observe { [weak self] in
      let lines = ListSection("log", items: self?.shownLines ?? []).layout(.list(height: .estimated(24)))
        .findable(\.text)
      if self?.wraps == false { lines.scrollsSideways() } else { lines }
      ListPlaceholder(EmptyNotice(title: "No such line", advice: "Try a word like valve, or a level."))
    }
    setPaused(false)
  }

  var controls: [ScreenControl] {
    [
      .search("Filter") { self.search($0.trimmingCharacters(in: .whitespaces).lowercased()) },
      .iconButton("Find", icon: { "edit-find-symbolic" }, action: { self.list.showFindBar() }),
      .toggle("Pause") { self.setPaused($0) },
      .toggle("Unwrap") { self.wraps = !$0 },
      .iconButton("Latest", icon: { "go-down-symbolic" }, action: { self.list.scroll(toEdge: .end) }),
    ]
  }

  var status: String {
    let state =
      query.isWorking ? "searching" : isAtEnd ? "at the end" : "reading from \(position.formatted())"
    return "\(shownLines.count.formatted()) lines, \(state)"
  }

  func close() { setPaused(true) }

  private func setPaused(_ isPaused: Bool) {
    pulse = isPaused ? nil : Pulse(perSecond: 1_000) { [weak self] in self?.addLines($0) }
  }

  private func addLines(_ count: Int) {
    let next = (lines.last?.id ?? 0) + 1
    lines.removeFirst(count)
    lines.append(contentsOf: (next..<next + count).map(LogLine.init))
  }

  private func search(_ text: String) {
    let messages = LogLine.messages(matching: text)
    query.filterInBackground { messages.contains($0.message) }
  }
}
