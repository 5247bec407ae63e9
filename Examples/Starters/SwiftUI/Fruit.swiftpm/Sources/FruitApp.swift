import ListwrightSwiftUI
import SwiftUI

@main
struct FruitApp: App {
  var body: some Scene {
    WindowGroup {
      NavigationStack { FruitList() }
    }
  }
}

struct FruitList: View {
  @State private var fruits: [String] = ["Apple", "Fig", "Lime", "Mango", "Pear"]
  @State private var marked: Set<String> = []

  var body: some View {
    ListwrightView(selection: $marked) {
      ListSection("fruit", items: fruits, id: \.self) { fruit in Text(fruit) }
        .onDelete { removed in fruits.removeAll(where: removed.contains) }
        .onMove { move in move.apply(to: &fruits) }
        .whenEmpty { Text("No fruit") }
    }
    .selectionMode(.none)
    .navigationTitle("Fruit")
    .toolbar {
      if !marked.isEmpty {
        Button("Delete") { fruits.removeAll(where: marked.contains) }
      }
      EditButton()
    }
  }
}
