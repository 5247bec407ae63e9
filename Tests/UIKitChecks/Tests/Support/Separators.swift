import UIKit

extension UIView {
  /// The frame of the separator that is drawn in a row, if one is.
  var separatorFrame: CGRect? {
    layoutIfNeeded()
    return subviews.flatMap(\.subviews).first { $0.backgroundColor == .separator && !$0.isHidden }?.frame
  }
}
