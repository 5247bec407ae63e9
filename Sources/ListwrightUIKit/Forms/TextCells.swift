#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

final class TextRowCell: RowView, ListCell {
  private let picture: UIImageView = UIImageView()
  private let arrow: UIImageView = UIImageView(image: UIImage(systemName: "chevron.forward"))

  override func build() {
    super.build()
    picture.contentMode = .scaleAspectFit
    // A stack hides a view by adding a constraint, so this one has a lower priority and does not conflict with it.
    for anchor in [picture.widthAnchor, picture.heightAnchor] {
      let size: NSLayoutConstraint = anchor.constraint(equalToConstant: 28)
      size.priority = UILayoutPriority(999)
      size.isActive = true
    }
    line.insertArrangedSubview(picture, at: 0)
    arrow.tintColor = .tertiaryLabel
    addAccessory(arrow)
    isAccessibilityElement = true
  }

  func configure(with row: TextRow) {
    titleLabel.text = row.title
    subtitleLabel.show(row.subtitle)
    valueLabel.show(row.value)
    picture.image = row.image?.uiImage
    picture.isHidden = row.image == nil
    arrow.isHidden = !row.hasDisclosure
    accessibilityLabel = row.description
    setTrait(.button, row.hasDisclosure)
  }

  func update(for state: CellState) {
    setHighlighted(state.isHighlighted || state.isSelected)
  }
}

/// Shows a `ButtonRow`. It needs no control, since a tap runs the row's `onSelect`.
final class ButtonRowCell: RowView, ListCell {
  func configure(with row: ButtonRow) {
    titleLabel.text = row.control.title
    titleLabel.font = .preferredFont(forTextStyle: row.role == .prominent ? .headline : .body)
    titleLabel.textColor = row.role == .destructive ? .systemRed : .tintColor
    titleLabel.isEnabled = row.control.isEnabled
    errorLabel.show(row.control.error)
    isAccessibilityElement = true
    accessibilityLabel = row.description
    setTrait(.button, true)
    setTrait(.notEnabled, !row.control.isEnabled)
  }

  func update(for state: CellState) {
    setHighlighted(state.isHighlighted && titleLabel.isEnabled)
  }
}

final class SpacerRowCell: UIView, ListCell {
  func configure(with row: SpacerRow) {}
}

final class SectionTextCell: StackedView, ListCell {
  private let label: UILabel = .make(.footnote, color: .secondaryLabel)

  override func build() {
    stack.addArrangedSubview(label)
    isAccessibilityElement = true
  }

  func configure(with text: SectionText) {
    let side = CGFloat(text.margin + 16)
    stack.directionalLayoutMargins = NSDirectionalEdgeInsets(
      top: text.isTitle ? 18 : 6, leading: side, bottom: text.isTitle ? 6 : 12, trailing: side)
    label.text = text.description
    accessibilityLabel = text.description
  }
}
#endif
