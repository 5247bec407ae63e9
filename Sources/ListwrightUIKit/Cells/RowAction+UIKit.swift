#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

extension RowAction {
  var accessibilityAction: UIAccessibilityCustomAction {
    UIAccessibilityCustomAction(name: title) { _ in
      perform()
      return true
    }
  }

  /// Makes a context menu with an entry for each action, or returns nil if there are none.
  static func contextMenu(of actions: [RowAction]) -> UIContextMenuConfiguration? {
    guard !actions.isEmpty else { return nil }
    let entries: [UIAction] = actions.map { action in
      UIAction(title: action.title, attributes: action.isDestructive ? .destructive : []) { _ in
        action.perform()
      }
    }
    let menu = UIMenu(title: "", children: entries)
    return UIContextMenuConfiguration(identifier: nil, previewProvider: nil) { _ in menu }
  }
}
#endif
