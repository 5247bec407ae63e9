#if canImport(UIKit)
import Listwright
import UIKit

/// A list, as a scroll view. The engine lays it out, and this class only forwards what UIKit reports.
///
/// Its `delegate` and its `contentInset` are the app's to use. It owns `contentSize`, and adds to the bottom
/// inset what the keyboard covers. It takes hardware keys while it is the first responder.
public final class ListScrollView: UIScrollView, HostedList {
  /// The state behind `show` and the other methods. Apps have no need of it.
  public let engine: ListEngine = ListEngine()

  /// This is nil only during the superclass's initialiser, which may call one of the overrides.
  private var host: ScrollViewHost?
  private var gestures: ListGestures?
  private var keyboard: KeyboardInset?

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
    keyboardDismissMode = .interactive
    host = ScrollViewHost(self)
    gestures = ListGestures(self)
    keyboard = KeyboardInset(self)
    engine.host = host
    registerStockCells()
    let traits: [UITrait] = [
      UITraitPreferredContentSizeCategory.self, UITraitLegibilityWeight.self, UITraitDisplayScale.self,
      UITraitLayoutDirection.self,
    ]
    registerForTraitChanges(traits) { (list: ListScrollView, _: UITraitCollection) in
      list.engine.invalidateSizes()
    }
  }

  /// Runs the engine's pass. UIKit calls this on every scroll.
  public override func layoutSubviews() {
    super.layoutSubviews()
    keyboard?.update()
    host?.runPass()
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

  /// Gives a pan across the list to a carousel or a row, and a long press to an item that can be moved.
  public override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    gestures?.shouldBegin(gestureRecognizer) ?? super.gestureRecognizerShouldBegin(gestureRecognizer)
  }

  /// Presses the item under a touch, unless the touch is stopping a fling.
  public override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    super.touchesBegan(touches, with: event)
    guard let touch = touches.first, !isDecelerating else { return }
    engine.input.press(at: viewportPoint(touch.location(in: self)))
  }

  /// Taps the pressed item.
  public override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    super.touchesEnded(touches, with: event)
    guard let touch = touches.first else { return }
    var modifiers = KeyModifiers(event?.modifierFlags ?? [])
    if touch.type != .indirectPointer { modifiers.insert(.touch) }
    engine.input.release(at: viewportPoint(touch.location(in: self)), modifiers: modifiers)
  }

  /// Lets go of the pressed item.
  public override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    super.touchesCancelled(touches, with: event)
    engine.input.cancelPress()
  }

  /// True, so that it can take hardware keys.
  public override var canBecomeFirstResponder: Bool { true }

  /// Hides the keyboard's focus.
  @discardableResult
  public override func resignFirstResponder() -> Bool {
    engine.input.setHasKeyboardFocus(false)
    return super.resignFirstResponder()
  }

  /// Handles the arrows, Home, End, the Page keys, Return, Space and Escape.
  public override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    // A key that a field in a cell has passed on is not the list's.
    let unused: Set<UIPress> = presses.filter { !(isFirstResponder && use($0)) }
    if !unused.isEmpty { super.pressesBegan(unused, with: event) }
  }

  /// Forwards a key. The focus is not shown before the first one, since most devices have no keyboard.
  private func use(_ press: UIPress) -> Bool {
    guard let pressed = press.key, let key = ListKey(pressed.keyCode) else { return false }
    return engine.input.enterOrHandle(key, modifiers: KeyModifiers(pressed.modifierFlags))
  }

  func viewportPoint(_ point: CGPoint) -> ListPoint {
    ListPoint(x: point.x - bounds.minX, y: point.y - bounds.minY)
  }
}
#endif
