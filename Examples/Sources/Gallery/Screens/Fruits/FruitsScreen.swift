import Listwright
import Observation

/// One section that switches between three layouts, keeping its cells and its tap action.
@Observable
final class FruitsScreen: Screen {
  /// The styles in the order that they come up. The first is the one in use.
  private var styles: [FruitStyle] = [.table, .grid, .mixed]
  private var picked: Produce?

  init(list: some ListPresenting) {
    list.observe { [weak self] in
      if let self {
        ListSection("fruits", items: Produce.fruits)
          .layout(styles[0].layout)
          .onSelect { [weak self] fruit in self?.picked = fruit }
      }
    }
  }

  var status: String { "\(styles[0].name) · \(picked.map { "You picked \($0.name)" } ?? "Pick a fruit")" }

  var controls: [ScreenControl] {
    [.iconButton("Next layout", icon: { self.styles[0].icon }, action: showNextStyle)]
  }

  private func showNextStyle() {
    styles = Array(styles.dropFirst() + styles.prefix(1))
  }
}
