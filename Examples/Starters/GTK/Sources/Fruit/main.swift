import ListwrightGTK
import Observation

@Observable final class Basket {
  var fruits: [String] = ["Apple", "Banana", "Cherry", "Damson"]
}

final class FruitCell: LabelWidget, ListCell {
  static func make() -> FruitCell { FruitCell() }
  func configure(with fruit: String) { text = fruit }
}

let basket = Basket()
let list = ListWidget()
list.observe {
  ListSection("fruits", items: basket.fruits, cell: FruitCell.self)
    .layout(.list(height: 44, insets: ListInsets(all: 16)))
    .onSelect { fruit in basket.fruits.removeAll { $0 == fruit } }
  ListPlaceholder(TextRow("All eaten"))
}
WindowWidget("Fruit", content: ScrolledWidget(list)).run()
