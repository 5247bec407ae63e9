/// The keyboard on the screen, and the keys of a hardware keyboard.
@MainActor
enum Keyboard {
  /// The frame of the keyboard on the screen, or nil while it is hidden.
  static var frame: CGRect?

  static func move(to end: CGRect, duration: Double = 0, isHiding: Bool = false) {
    frame = isHiding ? nil : end
    let info: [AnyHashable: Any] = [
      UIResponder.keyboardFrameEndUserInfoKey: end,
      UIResponder.keyboardAnimationDurationUserInfoKey: duration,
    ]
    Runtime.post(UIResponder.keyboardWillChangeFrameNotification, info)
    if isHiding { Runtime.post(UIResponder.keyboardWillHideNotification, info) }
  }

  /// Delivers a key. A command that wants priority comes first. Then the focus system and keyboard scrolling take
  /// the keys that move, unless a modifier is held. Only one command is ever tried, and a key that has none is a press.
  static func press(_ key: UIKey) {
    guard let first = UIResponder.first else { return }
    let inputs: [UIKeyboardHIDUsage: String] = [
      .keyboardUpArrow: UIKeyCommand.inputUpArrow, .keyboardDownArrow: UIKeyCommand.inputDownArrow,
      .keyboardLeftArrow: UIKeyCommand.inputLeftArrow, .keyboardRightArrow: UIKeyCommand.inputRightArrow,
      .keyboardPageUp: UIKeyCommand.inputPageUp, .keyboardPageDown: UIKeyCommand.inputPageDown,
      .keyboardHome: UIKeyCommand.inputHome, .keyboardEnd: UIKeyCommand.inputEnd, .keyboardTab: "\t",
      .keyboardEscape: UIKeyCommand.inputEscape,
    ]
    if let input = inputs[key.keyCode] {
      let matches = sequence(first: first, next: \.next).flatMap { responder in
        (responder.keyCommands ?? []).filter { $0.input == input && $0.modifierFlags == key.modifierFlags }
          .map { (responder: responder, command: $0) }
      }
      let isForSystem = key.modifierFlags.isEmpty && key.keyCode != .keyboardEscape
      let match =
        matches.first(where: \.command.wantsPriorityOverSystemBehavior) ?? (isForSystem ? nil : matches.first)
      if let (responder, command) = match { return command.action?.perform(responder, command) ?? () }
      if isForSystem { return }
    }
    if key.keyCode == .keyboardSpacebar, (first as? UIScrollView)?.allowsKeyboardScrolling == true { return }
    let press = UIPress()
    press.key = key
    first.pressesBegan([press], with: nil)
  }
}

open class UIKeyboardLayoutGuide: UILayoutGuide {
  /// Whether its view has been laid out since the guide was made.
  var isSolved = false

  /// The part of the view that the keyboard covers, or else the view's bottom safe area. It is zero at first.
  open override var layoutFrame: CGRect {
    guard let owner, isSolved else { return .zero }
    let resting = owner.bounds.maxY - owner.safeAreaInsets.bottom
    let top = min(resting, Keyboard.frame.map { owner.convert($0, from: nil).minY } ?? resting)
    return CGRect(x: owner.bounds.minX, y: top, width: owner.bounds.width, height: owner.bounds.maxY - top)
  }
}

extension UIView {
  /// It is made when it is first asked for.
  public var keyboardLayoutGuide: UIKeyboardLayoutGuide {
    if let keyboardGuide { return keyboardGuide }
    let made = UIKeyboardLayoutGuide(owner: self)
    keyboardGuide = made
    setNeedsLayout()
    return made
  }
}
