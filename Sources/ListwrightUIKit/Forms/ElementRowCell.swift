#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

final class ElementRowCell: RowView, ListCell {
  private lazy var up: UIButton = .make(symbol: "chevron.up") { [weak self] in self?.row?.move(by: -1) }
  private lazy var down: UIButton = .make(symbol: "chevron.down") { [weak self] in self?.row?.move(by: 1) }
  private lazy var trash: UIButton = .make(symbol: "trash") { [weak self] in self?.row?.remove() }
  private var row: ElementRow?

  override func build() {
    super.build()
    titleLabel.font = .preferredFont(forTextStyle: .headline)
    trash.tintColor = .systemRed
    addAccessory(UIStackView(arrangedSubviews: [up, down, trash]))
  }

  func configure(with newRow: ElementRow) {
    row = newRow
    let messages: FormMessages = newRow.control.messages
    for (button, name, isPossible) in [
      (up, messages.moveUp, newRow.canMoveUp), (down, messages.moveDown, newRow.canMoveDown),
      (trash, messages.remove, newRow.canRemove),
    ] {
      button.accessibilityLabel = name
      button.accessibilityValue = newRow.control.title
      button.isEnabled = isPossible && newRow.control.isEnabled
    }
    show(newRow.control, naming: nil)
  }
}
#endif
