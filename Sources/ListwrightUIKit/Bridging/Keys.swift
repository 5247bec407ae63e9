#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension Keystroke.Key {
  init?(_ code: UIKeyboardHIDUsage) {
    switch code {
    case .keyboardUpArrow: self = .up
    case .keyboardDownArrow: self = .down
    case .keyboardLeftArrow: self = .left
    case .keyboardRightArrow: self = .right
    case .keyboardHome: self = .home
    case .keyboardEnd: self = .end
    case .keyboardPageUp: self = .pageUp
    case .keyboardPageDown: self = .pageDown
    case .keyboardReturnOrEnter, .keypadEnter: self = .return
    case .keyboardSpacebar: self = .space
    case .keyboardEscape: self = .escape
    case .keyboardDeleteForward: self = .delete
    case .keyboardDeleteOrBackspace: self = .backspace
    case .keyboardTab: self = .tab
    default: return nil
    }
  }
}

extension KeyModifiers {
  init(_ flags: UIKeyModifierFlags) {
    self = []
    if flags.contains(.shift) { insert(.shift) }
    if flags.contains(.command) { insert(.control) }
    if flags.contains(.alternate) { insert(.alt) }
    if flags.contains(.control) { insert(.system) }
  }
}

extension Keystroke {
  /// Returns nil for a modifier key by itself.
  @MainActor
  init?(_ pressed: UIKey) {
    let (code, modifiers) = (pressed.keyCode, KeyModifiers(pressed.modifierFlags))
    func isCode(from first: UIKeyboardHIDUsage, to last: UIKeyboardHIDUsage) -> Bool {
      (first.rawValue...last.rawValue).contains(code.rawValue)
    }
    guard !isCode(from: .keyboardLeftControl, to: .keyboardRightGUI) else { return nil }
    // Shift chooses the character, whereas the other modifiers make a shortcut of the plain key.
    let text = modifiers.isSubset(of: .shift) ? pressed.characters : pressed.charactersIgnoringModifiers
    if let key = Key(code) {
      self.init(key, modifiers: modifiers)
    } else if isCode(from: .keyboardF1, to: .keyboardF12) {
      self.init(.function(code.rawValue - UIKeyboardHIDUsage.keyboardF1.rawValue + 1), modifiers: modifiers)
    } else if let character = text.first, text.count == 1 {
      self.init(
        typing: character, modifiers: modifiers, isChosenByShift: text != pressed.charactersIgnoringModifiers)
    } else {
      self.init(Key(named: "usage \(code.rawValue)"), modifiers: modifiers)
    }
  }
}
#endif
