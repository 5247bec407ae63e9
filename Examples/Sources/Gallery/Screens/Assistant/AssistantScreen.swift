import Listwright
import Observation

/// A scripted assistant. Each question goes to the top, and stays there while its answer streams in beneath it.
@MainActor @Observable
final class AssistantScreen: Screen {
  private let list: any HostedList
  private var messages: [ChatMessage] = ChatDay(daysAgo: 1).messages
  private var answering: Task<Void, Never>?

  init(list: some HostedList) {
    self.list = list
    list.gravity = .end
    list.observe { [weak self] in
      ListSection("chat", items: self?.messages ?? [])
        .layout(.list(spacing: 10, insets: ListInsets(top: 12, leading: 16, bottom: 12, trailing: 16)))
    }
  }

  var controls: [ScreenControl] {
    [
      .button("Latest") { self.list.scroll(toEdge: .end, animated: true) },
      .composer("Ask the assistant") { self.ask($0) },
    ]
  }

  var status: String { answering == nil ? "The answers are scripted" : "Answering…" }

  func close() { answering?.cancel() }

  private func ask(_ text: String) {
    guard !text.allSatisfy(\.isWhitespace) else { return }
    let question = ChatMessage(id: messages.count, isMine: true, text: text)
    messages += [question, ChatMessage(id: question.id + 1, isMine: false, text: "")]
    list.scroll(to: question.id, in: "chat", at: .start, margin: 12, reservingRoom: true, animated: true)
    answering?.cancel()
    answering = Task { [weak self] in
      for word in Self.answer.split(separator: " ") {
        try? await Task.sleep(for: .milliseconds(25))
        guard !Task.isCancelled else { return }
        self?.messages[question.id + 1].text += word + " "
      }
      self?.answering = nil
    }
  }

  private static let answer: String =
    ([
      "Here is a plan for the year.",
      "In January, order seeds and clean the pots. Nothing needs sowing yet, however bright the day looks.",
      "In February, start chillies and onions indoors, and set seed potatoes on a cool windowsill to sprout.",
      "In March, sow tomatoes indoors, and broad beans outside once the soil no longer sticks to your boots.",
      "In April, plant the potatoes. Sow carrots, beetroot and lettuce, a short row every fortnight.",
      "In May, harden off everything that grew up indoors, and plant it out after the last frost.",
      "In June, water deeply and seldom. Pinch out the side shoots of the tomatoes as they appear.",
      "In July, lift the first potatoes, and pick the beans often so that they keep coming.",
      "In August, sow winter salads, and find a neighbour who likes courgettes.",
      "In September, dry the onions in the sun, and bring in whatever tomatoes are still green.",
      "In October, plant garlic, and gather leaves to rot down for the year after next.",
      "In November, spread compost over the empty beds, and let the worms do the digging.",
      "In December, rest.",
    ]).joined(separator: "\n\n")
}
