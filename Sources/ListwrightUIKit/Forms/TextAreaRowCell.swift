#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

/// Shows a `TextAreaRow`. A text view that scrolls has no height of its own, so an invisible label with the same text
/// and a limit on its lines gives it one.
final class TextAreaRowCell: RowView, ListCell, UITextViewDelegate {
  /// More characters than this never fit in a line, so the rest of a long text need not be measured.
  private static var charactersPerLine: Int { 1_000 }

  private let textView: FormTextView = FormTextView(frame: .zero, textContainer: nil)
  private let placeholder: UILabel = .make(.body, color: .tertiaryLabel)
  private let textSizer: UILabel = .make(.body)
  /// It has as many empty lines as the field's lower bound.
  private let minimumSizer: UILabel = .make(.body)
  private var row: TextAreaRow?

  override func build() {
    super.build()
    textView.font = .preferredFont(forTextStyle: .body)
    textView.adjustsFontForContentSizeCategory = true
    textView.backgroundColor = .clear
    textView.textContainerInset = .zero
    textView.textContainer.lineFragmentPadding = 0
    textView.delegate = self
    placeholder.numberOfLines = 1
    let area = UIView()
    for view in [minimumSizer, textSizer, placeholder, textView] as [UIView] {
      view.translatesAutoresizingMaskIntoConstraints = false
      area.addSubview(view)
      NSLayoutConstraint.activate([
        view.topAnchor.constraint(equalTo: area.topAnchor),
        view.leadingAnchor.constraint(equalTo: area.leadingAnchor),
        view.trailingAnchor.constraint(equalTo: area.trailingAnchor),
      ])
      // Each sizer resists being squeezed more than it resists being stretched, so the taller one decides.
      if view !== placeholder { view.bottomAnchor.constraint(equalTo: area.bottomAnchor).isActive = true }
    }
    for label in [minimumSizer, textSizer] { label.alpha = 0 }
    for label in [minimumSizer, textSizer, placeholder] { label.isAccessibilityElement = false }
    putUnderTitle(area)
  }

  func configure(with newRow: TextAreaRow) {
    row = newRow
    let text: String = newRow.control.value
    if textView.text != text { textView.text = text }
    if textView.isEditable != newRow.control.isEnabled { textView.isEditable = newRow.control.isEnabled }
    textView.textColor = newRow.control.isEnabled ? .label : .secondaryLabel
    textView.keys.follow(newRow.control)
    textView.textContentType = newRow.control.contentType?.uiType
    // Return starts a line here, so the bar is the only way on from an on-screen keyboard.
    textView.inputAccessoryView = textView.keys.updatedBar()
    placeholder.show(text.isEmpty ? newRow.placeholder : nil)
    // The space makes a last line that is still empty count.
    textSizer.text = String(text.prefix(newRow.lines.upperBound * Self.charactersPerLine)) + " "
    textSizer.numberOfLines = newRow.lines.upperBound
    minimumSizer.text = Array(repeating: " ", count: newRow.lines.lowerBound).joined(separator: "\n")
    show(newRow.control, naming: textView)
  }

  func textViewDidChange(_ textView: UITextView) {
    row?.control.send(textView.text)
  }

  func textViewDidEndEditing(_ textView: UITextView) {
    row?.control.endEditing()
  }
}
#endif
