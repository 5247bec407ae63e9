import Foundation
import ListwrightTesting
import Observation
import Testing

/// The chat of docs/recipes.md.
@MainActor
struct ChatSamples {
  struct Message: Identifiable, Equatable {
    let id = UUID()
    var text: String
    var isMine = false
  }

  @MainActor @Observable final class Chat {
    private(set) var messages: [Message] = []
    private(set) var showsLatestButton = false
    private let list: any HostedList

    /// `history` gives the page before a message, or the newest page for nil. An empty page is the last.
    init(list: some HostedList, history: @escaping @MainActor (Message?) async throws -> [Message]) {
      self.list = list
      list.gravity = .end
      list.onAtEndChange = { [weak self] isAtEnd in self?.showsLatestButton = !isAtEnd }
      let loader = PageLoader { [weak self] in
        let page = try await history(self?.messages.first)
        self?.messages.insert(contentsOf: page, at: 0)
        return !page.isEmpty
      }
      list.startLoader = loader
      list.observe { [weak self] in
        switch loader.state {
        case .idle, .loading: ListHeader(TextRow("Loading…"))
        case .failed: ListHeader(TextRow("Try again").onSelect(loader.retry))
        case .finished: ListHeader(TextRow("The conversation starts here"))
        }
        ListSection("chat", items: self?.messages ?? [])
      }
    }

    func receive(_ message: Message) { messages.append(message) }

    func send(_ text: String) {
      messages.append(Message(text: text, isMine: true))
      showLatest()
    }

    func showLatest() { list.scroll(toEdge: .end, animated: true) }

    func ask(_ text: String, answer: AsyncStream<String>) async {
      let (question, reply) = (Message(text: text, isMine: true), Message(text: ""))
      messages += [question, reply]
      list.scroll(to: question.id, in: "chat", at: .start, reservingRoom: true, animated: true)
      for await piece in answer {
        // History may arrive meanwhile, so the reply is found by its id and not by an index.
        guard let index = messages.lastIndex(where: { $0.id == reply.id }) else { return }
        messages[index].text += piece
      }
    }
  }

  let list = HeadlessList(width: 300, height: 400)

  func openChat() async -> Chat {
    var pages = 2
    list.measure(Message.self) { message, _ in 40 + Double(message.text.count) }
    let chat = Chat(list: list) { _ in
      pages -= 1
      return pages < 0 ? [] : (0..<40).map { _ in Message(text: "") }
    }
    await list.run { chat.messages.count == 40 }
    list.settle()
    return chat
  }

  @Test func itFollowsNewMessagesOnlyAtItsEnd() async {
    let chat = await openChat()
    chat.receive(Message(text: "Hello"))
    list.settle()
    #expect(list.frame(of: chat.messages[40].id, in: "chat")?.maxY == 400 && !chat.showsLatestButton)
    list.scroll(by: -200)
    let reading = list.snapshot
    chat.receive(Message(text: "Anyone?"))
    list.settle()
    #expect(list.snapshot == reading && chat.showsLatestButton)
    chat.send("Here")
    list.settle()
    #expect(list.isAtEnd && !chat.showsLatestButton)
  }

  @Test func historyLeavesTheReadersMessageStill() async {
    let chat = await openChat()
    list.scroll(by: -1000)
    let reading = list.snapshot
    await list.run { chat.messages.count == 80 }
    list.settle()
    #expect(list.snapshot == reading)
  }

  @Test func aFailedPageOffersToTryAgain() async throws {
    var pages: [[Message]?] = [nil, [Message(text: "Hello")], []]
    let chat = Chat(list: list) { _ in
      guard let page = pages.removeFirst() else { throw CocoaError(.fileReadUnknown) }
      return page
    }
    #expect(await list.settle { list.frame(showing: TextRow("Try again")) != nil })
    let row = try #require(list.frame(showing: TextRow("Try again")))
    list.tap(at: ListPoint(x: 10, y: row.y + 10))
    #expect(await list.settle { pages.isEmpty && chat.messages.count == 1 })
  }

  @Test func theQuestionStaysAtTheTopWhileItsAnswerGrows() async {
    let chat = await openChat()
    let (answer, writer) = AsyncStream<String>.makeStream()
    let asking = Task { await chat.ask("Why?", answer: answer) }
    for length in [100, 200, 300, 400, 500] {
      writer.yield(String(repeating: "a", count: 100))
      await list.run { chat.messages.last?.text.count == length }
      list.settle()
      #expect(list.frame(of: chat.messages[40].id, in: "chat")?.y == 0)
    }
    writer.finish()
    await asking.value
  }
}
