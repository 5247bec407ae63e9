#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

/// The text view of a `TextAreaRow`. It has the form's keys, and keeps its caret in view when its size changes.
final class FormTextView: UITextView {
  private(set) lazy var keys: FieldKeys = FieldKeys(for: self)
  private var laidOutSize: CGSize = .zero

  override var keyCommands: [UIKeyCommand]? {
    markedTextRange == nil ? keys.commands(action: Self.keyCommandSelector) : nil
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    guard bounds.size != laidOutSize else { return }
    laidOutSize = bounds.size
    if isFirstResponder { scrollRangeToVisible(selectedRange) }
  }
}
#endif
