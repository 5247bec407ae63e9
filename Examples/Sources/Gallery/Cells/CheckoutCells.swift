import CListwrightGTK
import ListwrightGTK

extension Page {
  static let checkout: Page = Page(name: "checkout", icon: "emblem-ok-symbolic") { list in
    list.register(CardNumberCell.self)
    return CheckoutScreen(list: list)
  }
}

/// A field of the app's own, which names the card's network. `FormKeys` makes it behave as the stock ones do.
final class CardNumberCell: BoxWidget, ListCell {
  private let title: LabelWidget = LabelWidget().styled("subtitle")
  private let entry: BaseWidget = BaseWidget(gtk_entry_new()).expanded()
  private let network: LabelWidget = LabelWidget()
  private let message: LabelWidget = LabelWidget(wraps: true).styled("message")
  private lazy var keys: FormKeys = FormKeys(for: self)
  private var control: FormControl<String>?

  static var preferredHeight: ItemHeight? { .estimated(58) }

  static func make() -> CardNumberCell { CardNumberCell() }

  init() {
    super.init(.vertical, [title, BoxWidget(.horizontal, spacing: 8, [entry, network]), message])
    styled("form-row").styled("field")
    (title.listColor, network.listColor, message.listColor) = (.secondary, .secondary, .destructive)
    gtk_editable_set_width_chars(entry.opaque, 1)
    entry.onSignal("activate") { [weak self] in self?.keys.pressReturn() }
    entry.onSignal("changed") { [weak self] in
      if let self { control?.send(text) }
    }
  }

  private var text: String { String(cString: gtk_editable_get_text(entry.opaque)) }

  func configure(with newControl: FormControl<String>) {
    // Without a control, the cell's own write is not taken for the user's.
    control = nil
    if text != newControl.value { gtk_editable_set_text(entry.opaque, newControl.value) }
    control = newControl
    keys.follow(newControl)
    (title.text, entry.accessibleName) = (newControl.title, newControl.title)
    network.text = CardNumber(newControl.value).network
    (message.text, message.isVisible) = (newControl.error, newControl.error != nil)
    styled("invalid", newControl.error != nil)
  }
}
