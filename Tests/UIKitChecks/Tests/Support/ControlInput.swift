#if os(Linux)
@testable import UIKit
#else
import UIKit
#endif

// What UIKit does for a user, where the stand-in has no Objective-C runtime to do it with.

extension UIAction {
  func performAsUser() {
    #if os(Linux)
    handler(self)
    #else
    UIButton().sendAction(self)
    #endif
  }
}

extension UIResponder {
  func receive(_ command: UIKeyCommand) {
    guard let action = command.action else { return }
    #if os(Linux)
    action.perform(self, command)
    #else
    UIApplication.shared.sendAction(action, to: self, from: command, for: nil)
    #endif
  }
}

extension UITextField {
  func pressReturn() {
    #if os(Linux)
    _ = delegate?.textFieldShouldReturn(self)
    #else
    _ = delegate?.textFieldShouldReturn?(self)
    #endif
  }
}
