#if GTK
/// Works out whether the user is dragging the content, or it is coasting afterwards.
struct ScrollActivity {
  /// A fling moves the content in every frame, so this many without a move mean that it is over.
  private static var stillFrameLimit: Int { 3 }

  private(set) var isPressed: Bool = false
  private(set) var isDragging: Bool = false
  private(set) var isCoasting: Bool = false
  private var isOnTouchpad: Bool = false
  private var hasUsedScroller: Bool = false
  private var stillFrames: Int = 0
  private var lastFrameTime: Double = 0

  var isMoving: Bool { isDragging || isCoasting }
  /// Whether GTK may be springing back from beyond an end. No signal tells of that, since the value stays the same.
  var maySpringBack: Bool { hasUsedScroller && !isMoving && !isPressed && !isOnTouchpad }

  mutating func didStopSpring() { hasUsedScroller = false }

  mutating func handle(_ event: ScrollerEvent) {
    hasUsedScroller = true
    switch event {
    case .press: isPressed = true
    case .touchpad: isOnTouchpad = true
    case .release: isPressed = false
    case .touchpadEnd, .wheel: isOnTouchpad = false
    case .move: break
    }
    guard isDragging, !isPressed, !isOnTouchpad else { return }
    (isDragging, isCoasting, stillFrames) = (false, true, 0)
  }

  mutating func didScroll() {
    stillFrames = 0
    if isPressed || isOnTouchpad { (isDragging, isCoasting) = (true, false) }
  }

  /// Notes a pass, and returns whether the engine needs another to learn how the coasting goes on.
  mutating func didPass(at time: Double) -> Bool {
    guard isCoasting else { return false }
    if time != lastFrameTime { stillFrames += 1 }
    lastFrameTime = time
    isCoasting = stillFrames <= Self.stillFrameLimit
    return true
  }
}
#endif
