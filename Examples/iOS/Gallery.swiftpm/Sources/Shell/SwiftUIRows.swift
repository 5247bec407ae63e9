import ListwrightSwiftUI
import SwiftUI

/// A screen that is SwiftUI throughout: rows with a link, a button and a field, in a navigation stack.
struct SwiftUIRows: View {
  static let name: String = "SwiftUI rows"

  private let close: () -> Void
  @State private var path: [Int] = []
  @State private var taps: Int = 0
  @State private var name: String = ""

  init(close: @escaping () -> Void) {
    self.close = close
  }

  var body: some View {
    NavigationStack(path: $path) {
      ListwrightView {
        ListSection("controls") {
          NavigationLink("Follow a link", value: 0)
          Button("Tapped \(taps) times") { taps += 1 }
          TextField("Your name", text: $name)
          Text(name.isEmpty ? "Hello" : "Hello, \(name)")
        }
        ListSection("chapters", items: 1..<101, id: \.self) { chapter in Text("Chapter \(chapter)") }
          .header { Text("Chapters") }
          .onActivate { path.append($0) }
      }
      .listStyle(.plain)
      .navigationTitle(Self.name)
      .navigationDestination(for: Int.self) {
        Text($0 == 0 ? "The link's page" : "The page of chapter \($0)")
      }
      .toolbar { Button("Close") { close() } }
    }
  }
}
