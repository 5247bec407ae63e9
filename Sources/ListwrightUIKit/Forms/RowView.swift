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
  private let retry: OptionButtonStack = OptionButtonStack()
  private lazy var fullWidthTitles: NSLayoutConstraint = titles.widthAnchor.constraint(
    equalTo: line.widthAnchor)

  override func build() {
    titles.axis = .vertical
    line.alignment = .center
    line.spacing = 12
    line.heightAnchor.constraint(greaterThanOrEqualToConstant: 32).isActive = true
    for label in [subtitleLabel, valueLabel, errorLabel] { label.show(nil) }
    for label in [titleLabel, subtitleLabel] { titles.addArrangedSubview(label) }
    line.addArrangedSubview(titles)
    addAccessory(valueLabel)
    // An accessory keeps its width and the title wraps, until the title is down to this width.
    let leastWidth: NSLayoutConstraint = titles.widthAnchor.constraint(greaterThanOrEqualToConstant: 64)
    leastWidth.priority = UILayoutPriority(900)
    leastWidth.isActive = true
    retry.view.isHidden = true
    for view in [line, errorLabel, retry.view] as [UIView] { stack.addArrangedSubview(view) }
    registerForTraitChanges([UITraitPreferredContentSizeCategory.self]) { (row: RowView, _) in
      row.arrangeLine()
    }
    highlight.frame = bounds
    highlight.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    highlight.isUserInteractionEnabled = false
    insertSubview(highlight, at: 0)
  }

  /// Adds a view at the trailing edge, at its own width.
  func addAccessory(_ view: UIView) {
    view.setContentHuggingPriority(.defaultHigh, for: .horizontal)
    view.setContentCompressionResistancePriority(UILayoutPriority(800), for: .horizontal)
    line.addArrangedSubview(view)
  }

  /// Adds a view that takes the row's width, under a title that is then small.
  func putUnderTitle(_ view: UIView) {
    titleLabel.font = .preferredFont(forTextStyle: .footnote)
    titleLabel.textColor = .secondaryLabel
    titles.addArrangedSubview(view)
  }

  func setHighlighted(_ isHighlighted: Bool) {
    highlight.backgroundColor = isHighlighted ? .systemGray4 : nil
  }

  override func didMoveToWindow() {
    super.didMoveToWindow()
    arrangeLine()
  }

  /// Shows what every control has. VoiceOver reads the title once, as the control's name.
  func show<Value>(_ control: FormControl<Value>, in view: UIControl) {
    if view.isEnabled != control.isEnabled { view.isEnabled = control.isEnabled }
    show(control, naming: view)
  }

  /// Shows the title, and the error or that an answer is pending. With no view to name, VoiceOver reads the title.
  func show<Value>(_ control: FormControl<Value>, naming view: UIView?) {
    let note: String? = control.isVerifying ? control.messages.verifying : control.error
    titleLabel.text = control.title
    titleLabel.isEnabled = control.isEnabled
    titleLabel.isAccessibilityElement = view == nil
    errorLabel.show(note)
    errorLabel.textColor = control.isVerifying ? .secondaryLabel : .systemRed
    view?.accessibilityLabel = control.title
    view?.accessibilityHint = note
    retry.onPress = { _ in control.verifyAgain() }
    retry.show(control.isUnverified ? [control.messages.verifyAgain] : [], isEnabled: control.isEnabled)
  }

  /// At the accessibility text sizes a title and its accessories do not fit side by side, so they stand in a column.
  private func arrangeLine() {
    let isColumn: Bool = traitCollection.preferredContentSizeCategory.isAccessibilityCategory
    guard isColumn != (line.axis == .vertical) else { return }
    line.axis = isColumn ? .vertical : .horizontal
    line.alignment = isColumn ? .leading : .center
    line.spacing = isColumn ? 4 : 12
    fullWidthTitles.isActive = isColumn
  }
}
#endif
