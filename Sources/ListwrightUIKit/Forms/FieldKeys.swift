#if canImport(UIKit) && (os(iOS) || os(Linux))
import ListwrightForms
import UIKit

/// What a form's text field and its text view share: Tab, Escape, the bar above a keypad, and the scope of undo.
@MainActor
final class FieldKeys {
  private(set) var control: FormControl<Void>?
  /// What Return does. It gives whether the focus stays in the form.
  var onReturn: (() -> Bool)?

  private weak var view: UIView?
  private var undoScope: AnyHashable?
  private var bar: UIToolbar?
  private var barTitle: String?

  init(for view: UIView) { self.view = view }

  func follow(_ newControl: FormControl<some Any>) {
    control = newControl.bareControl
    guard newControl.undoScope != undoScope else { return }
    undoScope = newControl.undoScope
    // A responder without a manager of its own gives its ancestor's, whose history is the app's.
    if view?.undoManager !== view?.superview?.undoManager { view?.undoManager?.removeAllActions() }
  }

  /// With Tab, UIKit itself would go only to a field that is on screen.
  func commands(action: Selector) -> [UIKeyCommand] {
    guard let control else { return [] }
    var keys: [(String, UIKeyModifierFlags)] = [("\t", []), ("\t", .shift)]
    if control.canCancel { keys.append((UIKeyCommand.inputEscape, [])) }
    return keys.map { input, modifiers in
      let command = UIKeyCommand(input: input, modifierFlags: modifiers, action: action)
      command.wantsPriorityOverSystemBehavior = true
      return command
    }
  }

  func perform(_ command: UIKeyCommand) {
    if command.input == UIKeyCommand.inputEscape {
      control?.pressEscape()
    } else if control?.moveFocus(command.modifierFlags.contains(.shift) ? .previousField : .nextField) != true
    {
      view?.resignFirstResponder()
    }
  }

  func pressReturn() {
    if (onReturn?() ?? control?.pressReturn()) != true { view?.resignFirstResponder() }
  }

  /// A bar with Next, or in the last field Done, for a keyboard whose own keys cannot leave the field.
  func updatedBar() -> UIToolbar {
    let toolbar: UIToolbar = bar ?? UIToolbar(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
    bar = toolbar
    let title: String? = control.map { $0.isLast ? $0.messages.done : $0.messages.next }
    guard let title, title != barTitle else { return toolbar }
    barTitle = title
    let action = UIAction(title: title) { [weak self] _ in self?.pressReturn() }
    toolbar.items = [.flexibleSpace(), UIBarButtonItem(primaryAction: action)]
    toolbar.sizeToFit()
    return toolbar
  }
}
#endif
