#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Forwards the keys of a hardware keyboard.
@MainActor
final class ListKeys {
  /// The keys that UIKit's focus system would take for itself, by the names that key commands give them.
  private static var movingKeys: [(input: String, key: ListKey)] {
    [
      (UIKeyCommand.inputUpArrow, .up), (UIKeyCommand.inputDownArrow, .down),
      (UIKeyCommand.inputLeftArrow, .left), (UIKeyCommand.inputRightArrow, .right),
      (UIKeyCommand.inputPageUp, .pageUp), (UIKeyCommand.inputPageDown, .pageDown),
      (UIKeyCommand.inputHome, .home), (UIKeyCommand.inputEnd, .end),
    ]
  }

  private weak var list: ListScrollView?

  /// Commands that claim those keys, with any modifiers. Unlike a press, a command repeats while its key is held.
  private(set) lazy var commands: [UIKeyCommand] = Self.movingKeys.flatMap { input, _ in
    let modifiers: [UIKeyModifierFlags] = [.shift, .command, .alternate, .control]
    return modifiers.reduce([UIKeyModifierFlags()]) { sets, flag in sets + sets.map { $0.union(flag) } }.map {
      let command = UIKeyCommand(input: input, modifierFlags: $0, action: ListScrollView.keyCommandSelector)
      // The engine mirrors the arrows itself.
      (command.wantsPriorityOverSystemBehavior, command.allowsAutomaticMirroring) = (true, false)
      return command
    }
  }

  init(_ list: ListScrollView) {
    self.list = list
  }

  func perform(_ command: UIKeyCommand) {
    guard let key = Self.movingKeys.first(where: { $0.input == command.input })?.key else { return }
    _ = forward(Keystroke(key, modifiers: KeyModifiers(command.modifierFlags)))
  }

  /// Returns whether the list has used a key that no command claimed.
  func use(_ press: UIPress) -> Bool {
    press.key.flatMap { Keystroke($0) }.map(forward) ?? false
  }

  /// The focus is not shown before the first key, since most devices have no keyboard.
  private func forward(_ stroke: Keystroke) -> Bool {
    list?.engine.input.handle(stroke, entersList: true) ?? false
  }
}
#endif
