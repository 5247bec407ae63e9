#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

final class FieldRowCell: RowView, ListCell {
  private let field: FormTextField = FormTextField(frame: .zero)
  private var row: FieldRow?

  override func build() {
    super.build()
    putUnderTitle(field)
    field.addAction(UIAction { [weak self] _ in self?.send() }, for: .editingChanged)
  }

  func configure(with newRow: FieldRow) {
    let old: FieldRow? = row
    row = newRow
    if newRow.kind != old?.kind || newRow.control.contentType != old?.control.contentType {
      setKeyboard(for: newRow.kind, newRow.control.contentType)
    }
    field.showText(newRow.control.value)
    field.placeholder = newRow.placeholder
    field.follow(newRow.control)
    valueLabel.show(newRow.unit)
    show(newRow.control, in: field)
  }

  private func send() {
    row?.control.send(field.text ?? "")
  }

  private func setKeyboard(for kind: FieldRow.Kind, _ contentType: FieldContentType?) {
    let isProse: Bool = kind == .text && contentType == nil
    field.isSecureTextEntry = kind == .secure
    field.marksPastedBreaks = kind == .number || kind == .wholeNumber
    field.autocorrectionType = isProse ? .default : .no
    field.autocapitalizationType = isProse ? .sentences : contentType?.isProperName == true ? .words : .none
    field.keyboardType =
      switch kind {
      case .text, .secure: contentType?.isDigits == true ? .numberPad : .default
      case .email: .emailAddress
      case .url: .URL
      case .phone: .phonePad
      // The number pads have no minus sign.
      case .wholeNumber, .number: .numbersAndPunctuation
      }
  }
}
#endif
