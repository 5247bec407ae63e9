import ListwrightUIKit
import UIKit

extension Page {
  static let checkout: Page = Page(
    name: "checkout", cells: [CardNumberCell.self], isGrouped: true,
    start: .eitherRoute { CheckoutScreen(list: $0) })
}

/// A field of the app's own, which names the card's network. `FormTextField` makes it behave as the stock ones do.
final class CardNumberCell: CardView, ListCell {
  private let field: FormTextField = FormTextField(frame: .zero)
  private var control: FormControl<String>?

  override func style() {
    isAccessibilityElement = false
    title.font = .preferredFont(forTextStyle: .footnote)
    (title.textColor, detail.textColor) = (.secondaryLabel, .systemRed)
    field.keyboardType = .numberPad
    field.addAction(
      UIAction { [weak self] _ in self?.control?.send(self?.field.text ?? "") }, for: .editingChanged)
    texts.insertArrangedSubview(field, at: 1)
  }

  func configure(with newControl: FormControl<String>) {
    control = newControl
    if field.text != newControl.value { field.text = newControl.value }
    field.follow(newControl)
    field.accessibilityLabel = newControl.title
    show(newControl.title, detail: newControl.error, note: CardNumber(newControl.value).network)
  }
}
