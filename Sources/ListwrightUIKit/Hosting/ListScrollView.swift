#if canImport(UIKit) && (os(iOS) || os(Linux))
import Listwright
import UIKit

/// A list, as a scroll view. The engine lays it out, and this class only forwards what UIKit reports.
///
/// Its `delegate` and its `contentInset` are the app's to use. It owns `contentSize`, and adds to the bottom
/// inset what the keyboard covers. It takes hardware keys while it is the first responder.
///
/// ```swift
/// let list = ListScrollView(frame: view.bounds)
/// list.autoresizingMask = [.flexibleWidth, .flexibleHeight]
/// view.addSubview(list)
/// list.show { ListSection("names", items: ["Ada", "Grace"], cell: NameCell.self) }
/// ```
///
/// The keyboard's focus is hidden at first and after a tap, and a key that would move it or act on it then only shows
/// it. The list plays a haptic tick when a row is lifted or takes another place, when a swipe passes the point of its
/// first action, and at each title of the index. VoiceOver's swipe with three fingers turns a carousel's page, or shows
/// a table's next columns. In the background the list still draws updates, without animation, so that the app switcher
/// shows the latest description.
///
/// A `UICollectionViewCell` gets `isSelected`, `isHighlighted` and `prepareForReuse()`, and its
/// `preferredLayoutAttributesFitting` has the last word on its size. Only a collection view can put edit mode in its
/// `configurationState`, so add an accessory for editing in `update(for:)`.
public final class ListScrollView: UIScrollView, HostedList {
  /// The state behind `show` and the other methods. Apps have no need of it.
  public let engine: ListEngine = ListEngine()

  /// Whether the list adds to its bottom inset what the keyboard covers. The default is true.
  public var avoidsKeyboard: Bool {
    get { host?.insets.avoidsKeyboard ?? true }
    set {
      host?.insets.avoidsKeyboard = newValue
      setNeedsLayout()
    }
  }

  /// The colour behind a pinned header and a dragged row, so that no row shows through them.
  ///
  /// With nil, the default, it is the first opaque background of the list and its superviews. Set it for a list that lies over
  /// a picture, a gradient or a SwiftUI background.
  public var backdropColor: UIColor? { didSet { setNeedsLayout() } }

  /// The colour behind the rows. Once you set it, the list leaves it alone.
  public override var backgroundColor: UIColor? {
    didSet {
      choosesBackground = false
      setNeedsLayout()
    }
  }

  /// Whether the list gives itself the system's background that suits its sections.
  private var choosesBackground: Bool = false

  /// Called after each layout, with whether the list is at rest.
  package var onLayout: ((_ isAtRest: Bool) -> Void)?

  /// The safe area of a parent that keeps its own, with bars that UIKit's may not know of.
  package var outerSafeArea: ListInsets? {
    get { host?.insets.outerSafeArea }
    set {
      guard newValue != outerSafeArea else { return }
      host?.insets.outerSafeArea = newValue
      setNeedsLayout()
    }
  }

  /// This is nil only during the superclass's initialiser, which may call one of the overrides.
  private var host: ScrollViewHost?
  private var gestures: ListGestures?
  private var menus: ListMenus?
  private var drops: SystemDrop?
  private var touches: ListTouches?
  private(set) var keys: HardwareKeys?

  /// Creates an empty list.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    setUp()
  }

  /// Creates an empty list from a storyboard or a nib.
  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    setUp()
  }

  private func setUp() {
    contentInsetAdjustmentBehavior = .always
    (keyboardDismissMode, isDirectionalLockEnabled) = (.interactive, true)
    (alwaysBounceVertical, alwaysBounceHorizontal, allowsKeyboardScrolling) = (true, false, false)
    host = ScrollViewHost(self)
    gestures = ListGestures(self)
    (menus, drops) = (ListMenus(self), SystemDrop(self))
    touches = ListTouches(self)
    // The focus is not shown before the first key, since most devices have no keyboard.
    keys = HardwareKeys(action: Self.keyCommandSelector) { [engine] in
      engine.input.handle($0, entersList: true)
    }
    engine.writeClipboard = { UIPasteboard.general.string = $0 }
    engine.readClipboard = { $0(UIPasteboard.general.string) }
    engine.host = host
    registerStockCells()
    DroppedFiles.removeLeftoversOnce()
  }

  /// Runs the engine's pass. UIKit calls this on every scroll.
  public override func layoutSubviews() {
    super.layoutSubviews()
    host?.runPass()
    if choosesBackground { chooseBackground() }
    onLayout?(host?.isAtRest == true)
  }

  /// Inset groups are white in a light theme, so they show only on grey.
  func chooseBackground() {
    let color: UIColor = engine.hasInsetGroups ? .systemGroupedBackground : .systemBackground
    if backgroundColor != color { backgroundColor = color }
    choosesBackground = true
  }

  /// The length that `fittingLimit` asks for. The list has no intrinsic breadth.
  public override var intrinsicContentSize: CGSize {
    guard let length = IntrinsicLength.of(self) else { return super.intrinsicContentSize }
    return CGSize(axis.turn(AxisSize(length: length, breadth: Double(UIView.noIntrinsicMetric))))
  }

  /// With a `fittingLimit`, the breadth that is offered and the length that the content needs at it.
  public override func sizeThatFits(_ size: CGSize) -> CGSize {
    let breadth = axis.turn(ListSize(size)).breadth
    guard let length = IntrinsicLength.of(self, breadth: breadth) else { return super.sizeThatFits(size) }
    return CGSize(axis.turn(AxisSize(length: length, breadth: breadth)))
  }

  /// Tells the engine that the list has come on screen or left it.
  public override func didMoveToWindow() {
    super.didMoveToWindow()
    host?.setNeedsPass()
  }

  /// Tells the engine that the bars, the safe area or the keyboard cover something else.
  public override func adjustedContentInsetDidChange() {
    super.adjustedContentInsetDidChange()
    host?.setNeedsPass()
  }

  /// Gives a pan across the list to a carousel or a row.
  public override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    gestures?.shouldBegin(gestureRecognizer) ?? super.gestureRecognizerShouldBegin(gestureRecognizer)
  }

  /// Lets a drag that starts on a button scroll the list, as a table view does.
  public override func touchesShouldCancel(in view: UIView) -> Bool {
    view is UIButton || super.touchesShouldCancel(in: view)
  }

  /// Presses the item under a touch, unless the touch is stopping a fling.
  public override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    super.touchesBegan(touches, with: event)
    if let touch = touches.first, let host { self.touches?.begin(touch, inFrame: host.frameNumber) }
  }

  /// Taps the pressed item.
  public override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    super.touchesEnded(touches, with: event)
    if let touch = touches.first, let host {
      self.touches?.end(touch, with: event, inFrame: host.frameNumber)
    }
  }

  /// Lets go of the pressed item.
  public override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    super.touchesCancelled(touches, with: event)
    self.touches?.cancel()
  }

  /// True, so that it can take hardware keys.
  public override var canBecomeFirstResponder: Bool { true }

  /// True, so that Tab stops at the list. The arrows then move among its rows.
  public override var canBecomeFocused: Bool { true }

  /// Takes the hardware keys when Tab reaches the list, and gives them up when it leaves.
  public override func didUpdateFocus(
    in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator
  ) {
    super.didUpdateFocus(in: context, with: coordinator)
    if context.nextFocusedView === self {
      if becomeFirstResponder() { engine.input.setHasKeyboardFocus(true) }
    } else if isFirstResponder {
      resignFirstResponder()
    }
  }

  /// Those of the arrows, Home, End, Tab and the Page keys that the list has a use for, unless a field in a cell has the keyboard.
  public override var keyCommands: [UIKeyCommand]? {
    isFirstResponder ? keys?.commands(of: self, where: engine.input.hasUse(for:)) : nil
  }

  /// Hides the keyboard's focus.
  @discardableResult
  public override func resignFirstResponder() -> Bool {
    engine.input.setHasKeyboardFocus(false)
    return super.resignFirstResponder()
  }

  /// Handles the other keys.
  public override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    // A key that a field in a cell has passed on is not the list's.
    let unused: Set<UIPress> = presses.filter { !(isFirstResponder && keys?.use($0) == true) }
    if !unused.isEmpty { super.pressesBegan(unused, with: event) }
  }

  /// Takes the hardware keys, unless the user is typing. A field above the keyboard is in another window than the list.
  func takeKeysIfFree() {
    guard !isFirstResponder, host?.insets.keyboard.isShowing == false,
      !(window?.firstResponderWithin is any UIKeyInput)
    else { return }
    becomeFirstResponder()
  }

  /// The view around an item's cell, if that is on screen.
  func container(of key: ItemKey) -> CellContainer? {
    window == nil ? nil : (cell(for: key.id, in: key.section) as? UIView)?.superview as? CellContainer
  }

  func viewportPoint(_ point: CGPoint) -> ListPoint {
    ListPoint(x: point.x - bounds.minX, y: point.y - bounds.minY)
  }
}
#endif
