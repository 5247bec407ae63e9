// Scripts/check-mistakes type-checks this file as it does Mistakes.swift, against the stand-in for SwiftUI.
import ListwrightSwiftUI
import SwiftUI

struct Post: Identifiable, Equatable {
  let id: Int
  let text: String
}

@MainActor
func describe(posts: [Post], one: Binding<Int?>, some: Binding<Set<Int>>, keys: Binding<Set<ItemKey>>) {
  let section = ListSection("s", items: posts) { post in Text(post.text) }
  _ = ListSection("s", items: posts) { post in Text(post.txet) }  // error: has no member
  _ = ListSection("s") { Text(posts[0].txet) }  // error: has no member
  _ = ListSection("s") { Toggle("Sounds") }  // error: missing argument
  _ = section.header { Text(posts[0].txet) }  // error: has no member
  _ = section.whenEmpty { Text(posts[0].txet) }  // error: has no member
  _ = section.actions { post in RowAction(post.txet, color: .orange) {} }  // error: has no member
  _ = section.rowBackground { post in post.txet ? Color.yellow : nil }  // error: has no member
  _ = ListSection("s") { ForEach(posts, id: \.id) { Text($0.text) } }  // error: would be one row
  _ = ListwrightView { Text("Hello") }  // error: ListComponent

  // Each of these could be read in two ways by a program that imports both modules.
  _ = ListwrightView(selection: one) { section }.listStyle(.plain).scrollPosition(id: one).gravity(.end)
  _ = ListwrightView(selection: some) { section }.backdropColor(.primary).axis(.vertical)
  _ = ListwrightView(selection: keys) { section.header("Posts").footer { ListRow("End") } }
  _ = ListwrightView { section.whenEmpty { ListRow.view { Text("None") } } }
  _ = section.rowBackground { _ in nil }.rowBackground { _ in .secondary }.rowBackground { _ in .orange }
  _ = [RowAction("a", color: .primary) {}, RowAction("b", color: .orange) {}, RowAction("c", color: nil) {}]
  _ = section.onDelete { _ in }.onDelete { _ in await Task.yield() }
}

/// The mistake is in the last of many rows, and must still be found within the limit on the compiler's steps.
struct Settings: View {
  @State private var isOn = false
  @State private var opened: Int?
  let posts: [Post]

  var body: some View {
    ListwrightView(selection: $opened) {
      ListSection("general") {
        Toggle("Sounds", isOn: $isOn)
        if isOn { Text("\(posts.count * 2 + 1) sounds").font(.footnote) }
        NavigationLink("Display") { Text("Display") }
        for post in posts { HStack { Text(post.text).lineLimit(1) } }
      }
      .header { Text("General") }
      ListSection("posts", items: posts) { post in
        HStack {
          Text(post.text).font(.headline)
          Text(post.txet)  // error: has no member
        }
      }
      .header { Text("Posts") }
      .footer { Text("\(posts.count) posts") }
      .separator { post in post.id > 3 ? .hidden : .inset(leading: 40 + 16) }
      .rowBackground { post in post.id > 3 ? Color.yellow : nil }
      .actions { _ in RowAction("Boost", systemImage: "star", color: .orange) { await Task.yield() } }
      .whenEmpty { Text("None") }
    }
    .gravity(.end)
  }
}
