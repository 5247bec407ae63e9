@MainActor
open class UIBarButtonItem: NSObject {
  open var primaryAction: UIAction?
  open var title: String?

  public init(
    title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
  ) {
    (self.title, self.primaryAction) = (title ?? primaryAction?.title, primaryAction)
  }

  open class func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem() }
}

open class UIToolbar: UIView {
  open var items: [UIBarButtonItem]?

  /// In UIKit every view has this.
  open func sizeToFit() { bounds.size = sizeThatFits(bounds.size) }
}
