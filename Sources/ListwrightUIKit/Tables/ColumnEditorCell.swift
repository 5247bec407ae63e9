#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import ListwrightTables
import UIKit

/// The field in which a table's cell is edited. A choice has a button beside it that opens its menu.
final class ColumnEditorCell: UIView, ListCell, UITextFieldDelegate {
  let field: UITextField = UITextField(frame: .zero)
  let menuButton: UIButton = UIButton(type: .system)
  private var editor: ColumnEditor?

  private static var buttonWidth: CGFloat { 32 }
  /// The keys that the field would keep, or that UIKit's focus system would take.
  private static var commandKeys: [(input: String, modifiers: UIKeyModifierFlags, key: Keystroke.Key)] {
    [
      ("\t", [], .tab), ("\t", .shift, .tab), ("\r", .shift, .return),
      (UIKeyCommand.inputEscape, [], .escape),
      (UIKeyCommand.inputUpArrow, [], .up), (UIKeyCommand.inputDownArrow, [], .down),
    ]
  }

  override init(frame: CGRect) {
    super.init(frame: frame)
    (field.font, field.adjustsFontForContentSizeCategory) = (.preferredFont(forTextStyle: .body), true)
    (field.autocorrectionType, field.returnKeyType, field.delegate) = (.no, .done, self)
    field.addAction(
      UIAction { [weak self] _ in self?.editor?.send(self?.field.text ?? "") }, for: .editingChanged)
    field.addAction(UIAction { [weak self] _ in self?.editor?.didLoseFocus() }, for: .editingDidEnd)
    menuButton.setImage(UIImage(systemName: "chevron.up.chevron.down"), for: .normal)
    menuButton.showsMenuAsPrimaryAction = true
    addSubview(field)
    addSubview(menuButton)
  }

  required init?(coder: NSCoder) { nil }

  func configure(with next: ColumnEditor) {
    editor = next
    // Writing moves the caret, and ends an input method's unfinished word.
    if field.text ?? "" != next.text { field.text = next.text }
    // The keypads have no Return key and no minus sign.
    field.keyboardType = next.isNumeric ? .numbersAndPunctuation : .default
    (field.accessibilityLabel, field.accessibilityHint, menuButton.accessibilityLabel) = (
      next.title, next.error, next.title
    )
    (menuButton.isHidden, menuButton.menu) = (
      !next.hasOptions, next.hasOptions ? RowAction.menu(of: next.menu) : nil
    )
    setNeedsLayout()
  }

  /// The list takes the hardware keys back.
  func prepareForReuse() {
    editor = nil
    if field.isFirstResponder, enclosingScrollView?.becomeFirstResponder() != true {
      field.resignFirstResponder()
    }
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    let (padding, button) = (CGFloat(ColumnStrip.padding), menuButton.isHidden ? 0 : Self.buttonWidth)
    let isMirrored = (enclosingScrollView ?? self).isRightToLeft
    field.frame = CGRect(
      x: padding + (isMirrored ? button : 0), y: 0, width: max(0, bounds.width - 2 * padding - button),
      height: bounds.height)
    menuButton.frame = CGRect(
      x: isMirrored ? 0 : bounds.width - button, y: 0, width: button, height: bounds.height)
  }

  /// There are none while an input method needs the keys for its candidates.
  override var keyCommands: [UIKeyCommand]? {
    guard field.markedTextRange == nil else { return nil }
    return Self.commandKeys.map { input, modifiers, _ in
      let command = UIKeyCommand(input: input, modifierFlags: modifiers, action: Self.keyCommandSelector)
      command.wantsPriorityOverSystemBehavior = true
      return command
    }
  }

  func handle(_ command: UIKeyCommand) {
    guard let key = Self.commandKeys.first(where: { $0.input == command.input })?.key else { return }
    handle(Keystroke(key, modifiers: KeyModifiers(command.modifierFlags)))
  }

  func textFieldShouldReturn(_ textField: UITextField) -> Bool {
    handle(Keystroke(.return))
    return false
  }

  /// The next key may come before the next layout, and is the list's.
  private func handle(_ stroke: Keystroke) {
    editor?.handle(stroke)
    if editor?.isOpen == false { enclosingScrollView?.becomeFirstResponder() }
  }
}
#endif
