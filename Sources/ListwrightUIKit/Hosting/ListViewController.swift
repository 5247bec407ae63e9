#if canImport(UIKit) && (os(iOS) || os(Linux))
import UIKit

/// A view controller whose view is a list. Subclass it, and call `list.show` or `list.observe`.
open class ListViewController: UIViewController {
  /// The controller's view.
  public let list: ListScrollView = ListScrollView(frame: .zero)

  /// Makes the list the controller's view.
  open override func loadView() {
    list.backgroundColor = .systemBackground
    view = list
  }

  /// Gives the list the hardware keyboard, unless something else has it.
  open override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    if list.window?.firstView(where: { $0.isFirstResponder }) == nil { list.becomeFirstResponder() }
  }
}
#endif
