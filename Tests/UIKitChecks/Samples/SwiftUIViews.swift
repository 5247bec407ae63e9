import ListwrightSwiftUI
import Observation
import SwiftUI

// The samples of docs/swiftui.md, and of the comments in ListwrightSwiftUI.

struct Mail: Identifiable, Equatable {
  let id: Int
}

struct Inbox: View {
  @State private var mails: [Mail] = (1...1_000).map(Mail.init)
  @State private var selection: Set<Mail.ID> = []

  var body: some View {
    ListwrightView(selection: $selection) {
      ListSection("inbox", items: mails) { mail in Text("Message \(mail.id)") }
        .header(pinned: true) { Text("\(selection.count) selected") }
        .onDelete { removed in mails.removeAll(where: removed.contains) }
    }
    .refreshable { await fetch() }
  }

  private func fetch() async {
    mails.insert(Mail(id: mails.count + 1), at: 0)
  }
}

struct Chapters: View {
  @State private var path: [Int] = []

  var body: some View {
    NavigationStack(path: $path) {
      ListwrightView {
        ListSection("chapters", items: 1..<13, id: \.self) { chapter in Text("Chapter \(chapter)") }
          .onActivate { chapter in path.append(chapter) }
      }
      .listStyle(.plain)
      .navigationDestination(for: Int.self) { chapter in Text("The text of chapter \(chapter)") }
    }
  }
}

struct Lines: View {
  @State private var list: ListProxy = ListProxy()

  var body: some View {
    ListwrightView(list) {
      ListSection("lines", items: 0..<1_000, id: \.self) { line in Text("Line \(line)") }
    }
    .toolbar {
      Button("Middle") { list.scroll(to: 500, in: "lines", at: .start, animated: true) }
    }
  }
}

func fetchMessages(before first: Mail?) async throws -> [Mail] {
  first == nil ? (1...200).map(Mail.init) : []
}

@MainActor @Observable final class Room {
  var messages: [Mail] = []
  private(set) var history: PageLoader?

  init() {
    history = PageLoader { [weak self] in
      let page = try await fetchMessages(before: self?.messages.first)
      self?.messages.insert(contentsOf: page, at: 0)
      return !page.isEmpty
    }
  }
}

struct Conversation: View {
  let room: Room
  let send: (String) -> Void
  @State private var list: ListProxy = ListProxy()
  @State private var draft: String = ""

  var body: some View {
    ListwrightView(list) {
      if case .failed = room.history?.state {
        ListHeader { Button("Try again") { room.history?.retry() } }
      }
      ListSection("chat", items: room.messages) { message in Text("Message \(message.id)") }
    }
    .gravity(.end)
    .startLoader(room.history)
    .safeAreaInset(edge: .bottom) {
      TextField("Message", text: $draft).onSubmit {
        send(draft)
        draft = ""
        list.scroll(toEdge: .end, animated: true)
      }
    }
  }
}

struct Part: Identifiable, Equatable {
  let id: Int
  var name: String
  var stock: Int
}

struct Stock: View {
  @Binding var parts: [Part]
  @State private var state: TableState<Part> = TableState()

  var body: some View {
    ListwrightView {
      ListTable("parts", items: state.sorted(parts), state: state) {
        ListColumn("Name", editing: \.name)
        ListColumn("Stock", editing: \.stock)
      }
      .onEdit { edits in edits.apply(to: &parts) }
    }
    .toolbar { Button("Undo") { state.undo() } }
  }
}

struct Account {
  var name: String = ""
}

struct AccountForm: View {
  @State private var form: ListForm<Account> = ListForm(Account())

  var body: some View {
    ListwrightView(form) { form in
      FormSection("account") { form.text("Name", \.name) }
    }
  }
}

struct FindableLog: View {
  let lines: [String]

  var body: some View {
    ListwrightView {
      ListSection("log", items: lines, id: \.self) { line in MarkedText(line) }.findable { $0 }
    }
  }
}
