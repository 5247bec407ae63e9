/// What the user does, as a host forwards it. Points are measured from the viewport's top left corner.
///
/// It says which gestures would do something, so that a host claims only those.
@MainActor
package protocol ListInput: AnyObject {
  /// A finger or the main button went down, somewhere that no control in a cell has claimed.
  func press(at point: ListPoint)
  /// The finger or the button came up. If that is over the pressed item, it is a tap.
  func release(at point: ListPoint, modifiers: KeyModifiers)
  /// The press became a scroll, or was taken by something else.
  func cancelPress()

  /// Returns whether the key was used.
  func handle(_ key: ListKey, modifiers: KeyModifiers) -> Bool
  /// Takes any key. The app sees it first, and then it may move the focus or an item, select all, or select by
  /// typing. Returns whether it was used.
  ///
  /// - Parameter entersList: Whether to treat a `ListKey` as `enterOrHandle` does.
  func handle(_ stroke: Keystroke, entersList: Bool) -> Bool

  /// The pointer is over a point, or with nil has left the list.
  func hover(at point: ListPoint?)

  /// Like `handle`, for a host that learns of the keyboard only from its keys. While the focus is hidden, the
  /// key only shows it.
  func enterOrHandle(_ key: ListKey, modifiers: KeyModifiers) -> Bool
  /// The list itself, not a field in a cell, has gained or lost the keyboard's focus.
  func setHasKeyboardFocus(_ hasFocus: Bool)

  /// Whether there is an item at `point` that can be reordered.
  func canDrag(at point: ListPoint) -> Bool
  /// Whether there is a drag handle at `point`, which lifts its item without a long press.
  func hasHandle(at point: ListPoint) -> Bool

  /// Lifts the item at `point` to reorder it, and returns whether there is one that can be.
  func beginDrag(at point: ListPoint) -> Bool
  func moveDrag(to point: ListPoint)
  func endDrag(isCancelled: Bool)

  var dragOut: any DragOutInput { get }
  var drops: any DropInput { get }
  var selectionDrag: any SelectionDragInput { get }

  /// Whether a pan across the list's axis at `point` would move a carousel or, if `allowsSwipe`, a row.
  ///
  /// - Parameter direction: It is positive for a pan rightwards or down.
  func canPan(at point: ListPoint, direction: Double, allowsSwipe: Bool) -> Bool
  /// Starts such a pan, and returns whether there is anything to move.
  func beginPan(at point: ListPoint, allowsSwipe: Bool) -> Bool
  /// `distance` is how far the finger has gone, rightwards or down, since the last call.
  func movePan(by distance: Double)
  /// `velocity` is the finger's, in points a second, rightwards or down.
  func endPan(velocity: Double)
  /// Moves the carousel at `point` one stop, as a wheel's notch does: rightwards or down if `steps` is positive.
  /// Returns whether there is a carousel.
  func stepCarousel(at point: ListPoint, by steps: Int) -> Bool

  /// Whether there is a grid at `point` that can be zoomed.
  func canZoom(at point: ListPoint) -> Bool
  /// Starts a pinch about `point`, and returns whether there is such a grid.
  func beginZoom(at point: ListPoint) -> Bool
  /// `scale` is the distance between the fingers, as a multiple of what it was at first.
  func moveZoom(toScale scale: Double)
  func endZoom()
  /// Zooms in by one column for each step, as a wheel's notch does, and returns whether there is such a grid.
  func stepZoom(at point: ListPoint, by steps: Int) -> Bool

  /// The list's index, whose titles a host shows in a strip at the list's far side.
  var sectionIndex: any SectionIndexing { get }

  /// The topmost view at `point` that takes input.
  func view(at point: ListPoint) -> (any HostedView)?
  /// The view of the item that has the keyboard's focus.
  var focusedView: (any HostedView)? { get }
  var menus: any MenuInput { get }

  /// How many items the user can select now, which in edit mode is any number.
  var selectionMode: ListSelectionMode { get }
  /// Does what a tap on the view does.
  func activate(_ view: any HostedView)
  /// Scrolls the least that shows all of the view, as when focus has moved into it.
  func reveal(_ view: any HostedView)
  /// Scrolls by whole viewports, towards the end if `pages` is positive, and returns whether there was room.
  func scroll(byPages pages: Int) -> Bool

  /// Whether the app has a refresh action, and whether it is running. A change asks the host for a pass.
  var canRefresh: Bool { get }
  var isRefreshing: Bool { get }
  /// The user has pulled to refresh.
  func refresh()
}
