#if canImport(UIKit) && (os(iOS) || os(Linux))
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

extension FormTextField {
  #if canImport(ObjectiveC)
  static var keyCommandSelector: Selector { #selector(FormTextField.receiveFormKey(_:)) }

  @objc private func receiveFormKey(_ command: UIKeyCommand) {
    keys.perform(command)
  }
  #else
  static var keyCommandSelector: Selector {
    Selector { view, command in (command as? UIKeyCommand).map { (view as? Self)?.keys.perform($0) } }
  }
  #endif
}

extension FormTextView {
  #if canImport(ObjectiveC)
  static var keyCommandSelector: Selector { #selector(FormTextView.receiveFormKey(_:)) }

  @objc private func receiveFormKey(_ command: UIKeyCommand) {
    keys.perform(command)
  }
  #else
  static var keyCommandSelector: Selector {
    Selector { view, command in (command as? UIKeyCommand).map { (view as? Self)?.keys.perform($0) } }
  }
  #endif
}

extension ListScrollView {
  #if canImport(ObjectiveC)
  static var keyCommandSelector: Selector { #selector(ListScrollView.receiveKeyCommand(_:)) }

  @objc private func receiveKeyCommand(_ command: UIKeyCommand) {
    keys?.perform(command)
  }
  #else
  static var keyCommandSelector: Selector {
    Selector { list, command in (command as? UIKeyCommand).map { (list as? Self)?.keys?.perform($0) } }
  }
  #endif
}

extension TableHeaderCell {
  #if canImport(ObjectiveC)
  static var keyCommandSelector: Selector { #selector(TableHeaderCell.receiveHeaderKey(_:)) }

  @objc private func receiveHeaderKey(_ command: UIKeyCommand) {
    keys.perform(command)
  }
  #else
  static var keyCommandSelector: Selector {
    Selector { view, command in (command as? UIKeyCommand).map { (view as? Self)?.keys.perform($0) } }
  }
  #endif
}

extension ColumnEditorCell {
  #if canImport(ObjectiveC)
  static var keyCommandSelector: Selector { #selector(ColumnEditorCell.receiveEditorKey(_:)) }

  @objc private func receiveEditorKey(_ command: UIKeyCommand) {
    handle(command)
  }
  #else
  static var keyCommandSelector: Selector {
    Selector { view, command in (command as? UIKeyCommand).map { (view as? Self)?.handle($0) } }
  }
  #endif
}

extension UICollectionReusableView {
  /// Whether the app has written its own `preferredLayoutAttributesFitting`. UIKit's is of no use outside a
  /// collection view, where it cannot know which dimensions are fixed.
  var overridesPreferredAttributes: Bool {
    #if canImport(ObjectiveC)
    let selector = #selector(UICollectionReusableView.preferredLayoutAttributesFitting(_:))
    let stockClasses: [NSObject.Type] = [
      UICollectionReusableView.self, UICollectionViewCell.self, UICollectionViewListCell.self,
    ]
    return !stockClasses.contains { $0.instanceMethod(for: selector) == method(for: selector) }
    #else
    // The stand-in's own method leaves such attributes as they are, so it does no harm to call it.
    return true
    #endif
  }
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
