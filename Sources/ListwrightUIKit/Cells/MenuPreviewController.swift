#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// Shows a cell above a context menu, at the height that it needs.
final class MenuPreviewController: UIViewController {
  /// Returns nil if the cell is not a view.
  init?(_ cell: any ListCell, width: CGFloat) {
    guard let content = cell as? UIView else { return nil }
    super.init(nibName: nil, bundle: nil)
    let needed = content.neededSize(width: width, height: nil, widthLimit: width)
    // With no usable size, UIKit chooses one.
    if needed.height > 0 && needed.height <= CGFloat(LayoutLimit.length) { preferredContentSize = needed }
    view.backgroundColor = .systemBackground
    content.translatesAutoresizingMaskIntoConstraints = true
    (content.frame, content.autoresizingMask) = (view.bounds, [.flexibleWidth, .flexibleHeight])
    view.addSubview(content)
  }

  required init?(coder: NSCoder) { nil }
}
#endif
