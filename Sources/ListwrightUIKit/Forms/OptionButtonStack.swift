#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

/// A column with a button for each of a row's options. Buttons are made as they are needed, and kept for the next row.
@MainActor
final class OptionButtonStack {
  let view: UIStackView = UIStackView()
  var onPress: (Int) -> Void = { _ in }
  private var buttons: [UIButton] = []

  init() { view.axis = .vertical }

  /// Shows the options, and returns their buttons.
  @discardableResult
  func show(_ options: [String], isEnabled: Bool) -> ArraySlice<UIButton> {
    while buttons.count < options.count {
      let button: UIButton = .make { [weak self, index = buttons.count] in self?.onPress(index) }
      button.contentHorizontalAlignment = .leading
      buttons.append(button)
      view.addArrangedSubview(button)
    }
    for (index, button) in buttons.enumerated() {
      button.setShown(index < options.count)
      if index < options.count { button.setTitle(options[index], for: .normal) }
      button.isEnabled = isEnabled
    }
    view.setShown(!options.isEmpty)
    return buttons.prefix(options.count)
  }
}
#endif
