#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

/// What the stock rows share: a title over a subtitle, views beside them, and an error beneath.
class RowView: StackedView {
  let line: UIStackView = UIStackView()
  let titles: UIStackView = UIStackView()
  let titleLabel: UILabel = .make(.body)
  let subtitleLabel: UILabel = .make(.footnote, color: .secondaryLabel)
  let valueLabel: UILabel = .make(.body, color: .secondaryLabel)
  let errorLabel: UILabel = .make(.footnote, color: .systemRed)
  private let highlight: UIView = UIView()

  override func build() {
    titles.axis = .vertical
    line.alignment = .center
    line.spacing = 12
    line.heightAnchor.constraint(greaterThanOrEqualToConstant: 32).isActive = true
    for label in [subtitleLabel, valueLabel, errorLabel] { label.show(nil) }
    for label in [titleLabel, subtitleLabel] { titles.addArrangedSubview(label) }
    line.addArrangedSubview(titles)
    addAccessory(valueLabel)
    for view in [line, errorLabel] as [UIView] { stack.addArrangedSubview(view) }
    highlight.frame = bounds
    highlight.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    highlight.isUserInteractionEnabled = false
    insertSubview(highlight, at: 0)
  }

  /// Adds a view at the trailing edge, at its own width.
  func addAccessory(_ view: UIView) {
    view.setContentHuggingPriority(.defaultHigh, for: .horizontal)
    line.addArrangedSubview(view)
  }

  func setHighlighted(_ isHighlighted: Bool) {
    highlight.backgroundColor = isHighlighted ? .systemGray4 : nil
  }

  /// Shows what every control has. VoiceOver reads the title once, as the control's name.
  func show<Value>(_ control: FormControl<Value>, in view: UIControl) {
    titleLabel.text = control.title
    titleLabel.isEnabled = control.isEnabled
    titleLabel.isAccessibilityElement = false
    errorLabel.show(control.error)
    if view.isEnabled != control.isEnabled { view.isEnabled = control.isEnabled }
    view.accessibilityLabel = control.title
    view.accessibilityHint = control.error
  }
}
#endif
