#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension ListKey {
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
    default: return nil
    }
  }
}

extension KeyModifiers {
  init(_ flags: UIKeyModifierFlags) {
    self = []
    if flags.contains(.shift) { insert(.shift) }
    if flags.contains(.command) { insert(.control) }
  }
}
#endif
