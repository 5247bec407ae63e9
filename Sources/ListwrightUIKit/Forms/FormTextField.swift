#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

/// A text field that behaves as a form's stock fields do, for a cell of your own.
///
/// Return and Tab reach rows that are off screen, Escape cancels the form, and a keypad gets Next or Done. Call
/// ``follow(_:)`` from `configure(with:)`. The text is the cell's to show and to send. If you replace the field's
/// delegate, call the control's `pressReturn()` from yours.
///
/// ```swift
/// func configure(with control: FormControl<String>) {
///   if field.text != control.value { field.text = control.value }
///   field.follow(control)
/// }
/// ```
public final class FormTextField: UITextField {
  private(set) lazy var keys: FieldKeys = FieldKeys(for: self)
  /// Whether a line break or a tab inside pasted text must stay visible, as it must between two numbers.
  var marksPastedBreaks: Bool = false
  private let returnDelegate: ReturnDelegate = ReturnDelegate()

  /// Creates a field in the body font.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    font = .preferredFont(forTextStyle: .body)
    adjustsFontForContentSizeCategory = true
    delegate = returnDelegate
    addAction(UIAction { [weak self] _ in self?.keys.control?.endEditing() }, for: .editingDidEnd)
  }

  /// Fails, since the field is made only in code.
  public required init?(coder: NSCoder) { nil }

  /// Says which row the field shows. Set `keyboardType` first.
  public func follow(_ control: FormControl<some Any>) {
    keys.follow(control)
    let lacksReturn: Bool = [.phonePad, .numberPad, .decimalPad, .asciiCapableNumberPad].contains(
      keyboardType)
    let bar: UIView? = lacksReturn ? keys.updatedBar() : nil
    let returnKey: UIReturnKeyType = control.isLast ? .done : .next
    let contentType: UITextContentType? = control.contentType?.uiType
    guard bar !== inputAccessoryView || returnKey != returnKeyType || contentType != textContentType else {
      return
    }
    inputAccessoryView = bar
    returnKeyType = returnKey
    textContentType = contentType
    if isFirstResponder { reloadInputViews() }
  }

  /// Tab, Shift-Tab and Escape, except while an input method needs them for its candidates.
  public override var keyCommands: [UIKeyCommand]? {
    markedTextRange == nil ? keys.commands(action: Self.keyCommandSelector) : nil
  }

  /// Pastes as any text field does.
  public override func paste(_ sender: Any?) {
    // A field of one line may turn a line break into a space, which would make one good number of two.
    guard marksPastedBreaks,
      let parts = UIPasteboard.general.string?.split(whereSeparator: { $0.isNewline || $0 == "\t" }),
      parts.count(where: { !$0.allSatisfy(\.isWhitespace) }) > 1
    else { return super.paste(sender) }
    insertText(parts.joined(separator: " ↵ "))
  }

  /// Writes `newText` only if it differs, since writing moves the caret and ends an input method's unfinished word.
  func showText(_ newText: String) {
    if text ?? "" != newText { text = newText }
  }
}

private final class ReturnDelegate: NSObject, UITextFieldDelegate {
  func textFieldShouldReturn(_ textField: UITextField) -> Bool {
    (textField as? FormTextField)?.keys.pressReturn()
    return false
  }
}
#endif
