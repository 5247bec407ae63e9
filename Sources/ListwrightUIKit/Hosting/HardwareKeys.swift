#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Forwards the keys of a hardware keyboard.
@MainActor
final class HardwareKeys {
  /// The keys that UIKit's focus system would take for itself, by the names that key commands give them.
  private static var movingKeys: [(input: String, key: Keystroke.Key)] {
    [
      (UIKeyCommand.inputUpArrow, .up), (UIKeyCommand.inputDownArrow, .down),
      (UIKeyCommand.inputLeftArrow, .left), (UIKeyCommand.inputRightArrow, .right),
      (UIKeyCommand.inputPageUp, .pageUp), (UIKeyCommand.inputPageDown, .pageDown),
      (UIKeyCommand.inputHome, .home), (UIKeyCommand.inputEnd, .end), ("\t", .tab),
    ]
  }

  private let action: Selector
  private let forward: (Keystroke) -> Bool

  /// A command for each of those keys, with any modifiers. Unlike a press, a command repeats while its key is held.
  private lazy var allCommands: [(command: UIKeyCommand, stroke: Keystroke)] = Self.movingKeys.flatMap {
    input, key in
    let modifiers: [UIKeyModifierFlags] = [.shift, .command, .alternate, .control]
    return modifiers.reduce([UIKeyModifierFlags()]) { sets, flag in sets + sets.map { $0.union(flag) } }.map {
      let command = UIKeyCommand(input: input, modifierFlags: $0, action: action)
      // The engine mirrors the arrows itself.
      (command.wantsPriorityOverSystemBehavior, command.allowsAutomaticMirroring) = (true, false)
      return (command, Keystroke(key, modifiers: KeyModifiers($0)))
    }
  }

  /// - Parameters:
  ///   - action: The responder's method that passes a command to `perform`.
  ///   - forward: Returns whether it has used a key.
  init(action: Selector, forward: @escaping (Keystroke) -> Bool) {
    (self.action, self.forward) = (action, forward)
  }

  /// The commands for the keys that a responder has a use for, less those that are the app's own shortcuts.
  ///
  /// UIKit tries only the first command that it finds for a key, so one that is offered and then refused would still block the app's.
  func commands(of responder: UIResponder, where hasUse: (Keystroke) -> Bool) -> [UIKeyCommand] {
    // A plain key that asks for no priority is left to the system's lists, and so to this one.
    let shortcuts = sequence(first: responder, next: \.next).dropFirst().filter { !($0 is UIScrollView) }
      .flatMap { $0.keyCommands ?? [] }
      .filter { $0.wantsPriorityOverSystemBehavior || !$0.modifierFlags.isEmpty }
    return allCommands.filter { command, stroke in
      hasUse(stroke)
        && !shortcuts.contains { $0.input == command.input && $0.modifierFlags == command.modifierFlags }
    }.map(\.command)
  }

  func perform(_ command: UIKeyCommand) {
    guard let key = Self.movingKeys.first(where: { $0.input == command.input })?.key else { return }
    _ = forward(Keystroke(key, modifiers: KeyModifiers(command.modifierFlags)))
  }

  /// Returns whether a key that no command claimed was used.
  func use(_ press: UIPress) -> Bool {
    press.key.flatMap { Keystroke($0) }.map(forward) ?? false
  }
}
#endif
