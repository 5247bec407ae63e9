#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

final class FieldRowCell: RowView, GroupedCell, UITextFieldDelegate {
  private let field: TabbingTextField = TabbingTextField()
  private var row: FieldRow?

  override func build() {
    super.build()
    titleLabel.font = .preferredFont(forTextStyle: .footnote)
    titleLabel.textColor = .secondaryLabel
    field.font = .preferredFont(forTextStyle: .body)
    field.adjustsFontForContentSizeCategory = true
    field.delegate = self
    titles.addArrangedSubview(field)
    field.addAction(UIAction { [weak self] _ in self?.send() }, for: .editingChanged)
    field.addAction(UIAction { [weak self] _ in self?.row?.endEditing() }, for: .editingDidEnd)
    field.onTab = { [weak self] isBackward in
      self?.row?.control.moveFocus(isBackward ? .previousField : .nextField)
    }
  }

  func configure(with newRow: FieldRow) {
    let oldKind: FieldRow.Kind? = row?.kind
    row = newRow
    if newRow.kind != oldKind { setKeyboard(for: newRow.kind) }
    // Writing the same text would move the caret, and end an input method's unfinished word.
    if field.text ?? "" != newRow.control.value { field.text = newRow.control.value }
    field.placeholder = newRow.placeholder
    field.returnKeyType = newRow.isLast ? .done : .next
    show(newRow.control, in: field)
  }

  func textFieldShouldReturn(_ textField: UITextField) -> Bool {
    if row?.pressReturn() != true { textField.resignFirstResponder() }
    return false
  }

  private func send() {
    row?.control.send(field.text ?? "")
  }

  private func setKeyboard(for kind: FieldRow.Kind) {
    field.isSecureTextEntry = kind == .secure
    field.autocorrectionType = kind == .text ? .default : .no
    field.autocapitalizationType = kind == .text ? .sentences : .none
    field.keyboardType =
      switch kind {
      case .text, .secure: .default
      case .email: .emailAddress
      case .url: .URL
      case .phone: .phonePad
      // The number pads have neither a minus sign nor Return.
      case .wholeNumber, .number: .numbersAndPunctuation
      }
  }
}
#endif
