open class UIView: UIResponder {
  public struct AutoresizingMask: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let flexibleWidth = AutoresizingMask(rawValue: 2)
    public static let flexibleHeight = AutoresizingMask(rawValue: 16)
  }

  public enum ContentMode: Int, Sendable { case scaleToFill, scaleAspectFit, center }

  public static let noIntrinsicMetric: CGFloat = -1
  public internal(set) static var areAnimationsEnabled = true
  public internal(set) static var inheritedAnimationDuration: TimeInterval = 0

  public let layer = CALayer()
  public private(set) weak var superview: UIView?
  public private(set) var subviews: [UIView] = []
  public internal(set) var constraints: [NSLayoutConstraint] = []
  public internal(set) var gestureRecognizers: [UIGestureRecognizer]?
  public internal(set) var interactions: [any UIInteraction] = []
  public internal(set) var safeAreaInsets = UIEdgeInsets.zero { didSet { safeAreaInsetsDidChange() } }
  public private(set) lazy var layoutMarginsGuide = UILayoutGuide(owner: self)
  public var traitOverrides = UITraitOverrides() {
    didSet { noteChange(of: UITraitPreferredContentSizeCategory.self) }
  }
  open var center = CGPoint.zero {
    didSet {
      checkGeometry()
      noteMove(from: oldValue, to: center)
    }
  }
  open var bounds = CGRect.zero { didSet { boundsChanged(from: oldValue) } }
  open var transform = CGAffineTransform.identity
  open var alpha: CGFloat = 1
  open var isHidden = false
  open var clipsToBounds = false
  open var isUserInteractionEnabled = true
  open var backgroundColor: UIColor?
  open var tintColor: UIColor! = .tintColor
  open var contentMode = ContentMode.scaleToFill
  open var autoresizingMask: AutoresizingMask = []
  open var translatesAutoresizingMaskIntoConstraints = true
  open var directionalLayoutMargins = NSDirectionalEdgeInsets(top: 8, leading: 8, bottom: 8, trailing: 8)
  open var maximumContentSizeCategory: UIContentSizeCategory?
  open var insetsLayoutMarginsFromSafeArea = true
  open var semanticContentAttribute = UISemanticContentAttribute.unspecified { didSet { setNeedsLayout() } }
  var traitRegistrations: [TraitRegistration] = []
  var keyboardGuide: UIKeyboardLayoutGuide?
  var needsLayout = true
  /// The controller whose view this is.
  weak var controller: UIViewController?
  /// How far below its place the view is drawn, and its contents below theirs, when its animations begin.
  var animatedMove: CGFloat = 0
  var animatedScroll: CGFloat = 0
  var compressionResistance = UILayoutPriority.defaultHigh

  public init(frame: CGRect) {
    super.init()
    self.frame = frame
  }

  public required init?(coder: NSCoder) { super.init() }
  public convenience override init() { self.init(frame: .zero) }

  @_silgen_name("UIView_initWithDynamicFrame")
  public convenience init(dynamicFrame: CGRect) { self.init(frame: dynamicFrame) }

  open var frame: CGRect {
    get {
      let size = CGSize(width: bounds.width * transform.a, height: bounds.height * transform.d)
      let middle = CGPoint(x: center.x + transform.tx, y: center.y + transform.ty)
      return CGRect(origin: CGPoint(x: middle.x - size.width / 2, y: middle.y - size.height / 2), size: size)
    }
    set {
      Runtime.require(transform == .identity, "The frame of a transformed view is undefined.")
      center = CGPoint(x: newValue.midX, y: newValue.midY)
      bounds.size = newValue.size
    }
  }

  /// The view and its ancestors.
  var lineage: some Sequence<UIView> { sequence(first: self, next: \.superview) }
  open var window: UIWindow? { lineage.lazy.compactMap { $0 as? UIWindow }.first }
  open override var next: UIResponder? { controller ?? superview }
  open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    semanticContentAttribute == .forceRightToLeft ? .rightToLeft : .leftToRight
  }

  open func addSubview(_ view: UIView) { insertSubview(view, at: subviews.count) }

  open func insertSubview(_ view: UIView, at index: Int) {
    view.move(to: self)
    subviews.insert(view, at: min(index, subviews.count))
    view.didMoveToSuperview()
  }

  open func bringSubviewToFront(_ view: UIView) {
    if view.superview === self { subviews = subviews.filter { $0 !== view } + [view] }
  }

  open func removeFromSuperview() { move(to: nil) }
  open func isDescendant(of view: UIView) -> Bool { lineage.contains { $0 === view } }
  open func didMoveToSuperview() {}
  open func didMoveToWindow() {}
  open func safeAreaInsetsDidChange() { setNeedsLayout() }
  open func setNeedsLayout() { needsLayout = true }
  open func layoutSubviews() {}

  open func layoutIfNeeded() {
    var passes = 0
    while needsLayout {
      needsLayout = false
      keyboardGuide?.isSolved = true
      layoutSubviews()
      controller?.viewDidLayoutSubviews()
      passes += 1
      guard passes < 100 else { return Runtime.onViolation("\(type(of: self)) is in a layout loop.") }
    }
    for subview in subviews { subview.layoutIfNeeded() }
  }

  open var intrinsicContentSize: CGSize { CGSize(width: -1, height: -1) }
  /// For a cell's content view, it is the same as for the cell.
  open func invalidateIntrinsicContentSize() {
    if let cell = superview as? UICollectionViewCell, cell.contentView === self {
      cell.invalidateIntrinsicContentSize()
    }
  }

  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    let size = constrainedSize(width: horizontalFittingPriority == .required ? targetSize.width : .infinity)
    return CGSize(
      width: horizontalFittingPriority == .required ? targetSize.width : size.width,
      height: verticalFittingPriority == .required ? targetSize.height : size.height)
  }

  /// The size that the view's content asks for, within a width.
  func contentSize(width: CGFloat) -> CGSize { intrinsicContentSize }

  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard !isHidden, isUserInteractionEnabled, alpha >= 0.01, self.point(inside: point, with: event) else {
      return nil
    }
    // As in UIKit, only the order of the subviews counts, and not their layers' `zPosition`.
    return subviews.reversed().lazy.compactMap { $0.hitTest($0.convert(point, from: self), with: event) }
      .first ?? self
  }

  open var focusGroupIdentifier: String?
  open var canBecomeFocused: Bool { false }
  open func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator) {}
  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }

  private func move(to parent: UIView?) {
    let oldWindow = window
    if parent == nil, firstResponderInside != nil { firstResponderInside?.resignFirstResponder() }
    superview?.subviews.removeAll { $0 === self }
    superview = parent
    if window !== oldWindow { windowChanged() }
  }

  private func windowChanged() {
    didMoveToWindow()
    for subview in subviews { subview.windowChanged() }
  }

  private func boundsChanged(from old: CGRect) {
    checkGeometry()
    if bounds != old { setNeedsLayout() }
    if Self.isAnimatingChanges { animatedScroll += bounds.minY - old.minY }
    for subview in subviews where subview.autoresizingMask == [.flexibleWidth, .flexibleHeight] {
      subview.frame.size.width += bounds.width - old.width
      subview.frame.size.height += bounds.height - old.height
    }
  }

  private static var isAnimatingChanges: Bool { areAnimationsEnabled && inheritedAnimationDuration > 0 }

  private func noteMove(from old: CGPoint, to new: CGPoint) {
    if Self.isAnimatingChanges { animatedMove += old.y - new.y }
  }

  private func checkGeometry() {
    let numbers = [center.x, center.y, bounds.origin.x, bounds.origin.y, bounds.width, bounds.height]
    Runtime.require(numbers.allSatisfy(\.isFinite), "A layer's geometry is not finite.")
    // A view's centre and size become constants of constraints. Its transform and the origin of its bounds do not.
    let constants = [center.x, center.y, bounds.width, bounds.height]
    Runtime.require(
      constants.allSatisfy { abs($0) < 2_777_777 },
      "A constant exceeds Auto Layout's limits: \(type(of: self)) has \(constants).")
  }
}
