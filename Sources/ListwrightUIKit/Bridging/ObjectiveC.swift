#if canImport(UIKit)
import UIKit

// This file holds everything that needs the Objective-C runtime. Linux compiles the other branches, against a
// stand-in for UIKit.

/// Receives a selector, and calls a closure with the sender.
@MainActor
final class ActionTarget: NSObject {
  private let action: (Any?) -> Void

  init(_ action: @escaping (Any?) -> Void) {
    self.action = action
    super.init()
  }

  #if canImport(ObjectiveC)
  static var selector: Selector { #selector(ActionTarget.fire(_:)) }

  @objc private func fire(_ sender: Any?) {
    action(sender)
  }
  #else
  static var selector: Selector { Selector { target, sender in (target as? ActionTarget)?.action(sender) } }
  #endif
}

/// A text field that reports Tab, with which UIKit would go only to a field that is on screen.
final class TabbingTextField: UITextField {
  var onTab: ((_ isBackward: Bool) -> Void)?

  override var keyCommands: [UIKeyCommand]? {
    // An input method uses Tab to choose among its candidates.
    guard markedTextRange == nil else { return nil }
    return [UIKeyModifierFlags(), .shift].map { modifiers in
      let command = UIKeyCommand(input: "\t", modifierFlags: modifiers, action: Self.selector)
      command.wantsPriorityOverSystemBehavior = true
      return command
    }
  }

  #if canImport(ObjectiveC)
  private static var selector: Selector { #selector(TabbingTextField.tab(_:)) }

  @objc private func tab(_ command: UIKeyCommand) {
    onTab?(command.modifierFlags.contains(.shift))
  }
  #else
  private static var selector: Selector {
    Selector { ($0 as? Self)?.onTab?(($1 as? UIKeyCommand)?.modifierFlags == .shift) }
  }
  #endif
}

extension UIView {
  /// Calls `init(frame:)` on a class that is known only at run time.
  static func makeInCode() -> Self {
    #if canImport(ObjectiveC)
    Self(frame: .zero)
    #else
    unsafeDowncast(instantiate(frame: .zero), to: Self.self)
    #endif
  }
}
#endif
