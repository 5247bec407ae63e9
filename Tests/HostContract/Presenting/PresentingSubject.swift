import Listwright

/// Anything that shows descriptions, with the means to act on it and to see what it really shows.
@MainActor
package protocol PresentingSubject: AnyObject {
  /// Creates an empty list that is on screen, and whose cell for `Block` is a `BlockCell`.
  init()

  /// The list under test. It is nil after `releaseList()`.
  var list: (any ListPresenting)? { get }
  /// The cells of which some part shows, in reading order, each with its frame from the viewport's top left.
  var drawn: [(cell: any BlockCell, frame: ListRect)] { get }

  /// Lets the main actor's waiting work run, and then draws one frame.
  func nextFrame() async
  func scroll(by distance: Double)
  /// What each entry of a cell's menu does when it is chosen, in the menu's order.
  func menuEntries(of cell: any BlockCell) -> [() -> Void]
  /// Gives up the subject's only reference to the list. It may be called from inside one of the list's callbacks.
  func releaseList()
}
