import Listwright
import Observation

/// A conversation that opens at its end. History pages in above, and replies grow word by word.
@MainActor @Observable
final class ChatScreen: Screen {
  private let list: any HostedList
  private var days: [ChatDay] = [ChatDay(daysAgo: 0)]
  private var isAtEnd: Bool = true
  private var repliesUnderWay: Int = 0

  init(list: some HostedList) {
    self.list = list
    let history = PageLoader { [weak self] in try await self?.loadHistory() ?? false }
    list.gravity = .end
    list.startLoader = history
    list.onAtEndChange = { [weak self] in self?.isAtEnd = $0 }
    list.observe { [weak self] in
      ListHeader(
        PagingNotice(history.state, whenFinished: "The conversation starts here."), height: .fixed(56))
      for day in self?.days ?? [] {
        ListSection(day.id, items: day.messages)
          .layout(.list(spacing: 6, insets: ListInsets(top: 0, leading: 56, bottom: 12, trailing: 16)))
          .header(day.date, pinned: true)
          .stickyBadge(size: ListSize(width: 32, height: 32), inset: 16, runsBy: \.isMine) { first in
            first.isMine ? nil : ListRow(Avatar(picture: "🌱", name: "The gardener"))
          }
      }
    }
  }

  var controls: [ScreenControl] {
    [
      .button("Latest") { self.list.scroll(toEdge: .end, animated: true) },
      .composer("Ask about the garden") { self.send($0) },
    ]
  }

  var status: String {
    repliesUnderWay > 0 ? "Replying…" : isAtEnd ? "Up to date" : "Reading earlier messages"
  }

  private func loadHistory() async throws -> Bool {
    try await Task.sleep(for: .milliseconds(400))
    days.insert(
      contentsOf: (days.count..<min(days.count + 3, ChatDay.count)).reversed().map(ChatDay.init), at: 0)
    return days.count < ChatDay.count
  }

  private func send(_ text: String) {
    guard !text.allSatisfy(\.isWhitespace) else { return }
    append(text, isMine: true)
    let reply: Int = append("", isMine: false)
    list.scroll(toEdge: .end)
    repliesUnderWay += 1
    Task {
      for (index, word) in ChatDay.reply.split(separator: " ").enumerated() {
        days[days.count - 1].messages[reply].text += index == 0 ? word : " " + word
        try? await Task.sleep(for: .milliseconds(50))
      }
      repliesUnderWay -= 1
    }
  }

  @discardableResult
  private func append(_ text: String, isMine: Bool) -> Int {
    let id: Int = days[days.count - 1].messages.count
    days[days.count - 1].messages.append(ChatMessage(id: id, isMine: isMine, text: text))
    return id
  }
}
