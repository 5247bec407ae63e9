/// What the user does, as a host forwards it. Points are measured from the viewport's top left corner.
///
/// It names no gesture. A host says how the user has begun, and the engine decides what that is.
@MainActor
package protocol ListInput: AnyObject {
  /// A finger or the main button went down, somewhere that no control in a cell has claimed.
  func press(at point: ListPoint)

  /// The finger or the button came up. If that is over the pressed item, it is a tap.
  func release(at point: ListPoint, modifiers: KeyModifiers)

  /// The press became a scroll, or was taken by something else.
  func cancelPress()

  /// Whether something that the user has set going is gliding at a point. A press there only stops it, so the host keeps
  /// that from the controls in the cells.
  func isGliding(at point: ListPoint) -> Bool
  /// The pointer is over a point, or with nil has left the list.
  func hover(at point: ListPoint?)

  /// The scope of the gesture that starts like this. It is nil if there is none, or if another is under way.
  func scope(of start: GestureStart) -> GestureScope?

  /// Begins that gesture. It returns nil if there is none, or if it waits for the pointer to go further.
  func begin(_ start: GestureStart) -> (any GestureHandle)?

  /// Does that gesture in whole steps, as a wheel's notches do: rightwards, down or inwards if `steps` is positive.
  func step(_ start: GestureStart, by steps: Int)

  /// Turns the carousel at a point by a page, to the one on the right or below if `step` is positive. It returns whether
  /// there was such a page.
  func turnPage(at point: ListPoint, by step: Int) -> Bool

  /// Whether the list has a use for an arrow, Home, End, Tab or a Page key, for a host that must claim those in advance.
  func hasUse(for stroke: Keystroke) -> Bool
  /// Takes any key, and returns whether the app or the list used it.
  ///
  /// - Parameter entersList: Whether the host learns of the keyboard only from its keys. While the focus is hidden, a
  ///   key then only shows it.
  func handle(_ stroke: Keystroke, entersList: Bool) -> Bool

  /// The list itself, not a field in a cell, has gained or lost the keyboard's focus.
  func setHasKeyboardFocus(_ hasFocus: Bool)

  /// The view of the item, the header or the extra row that has the keyboard's focus.
  var focusedView: (any HostedView)? { get }

  /// How many items the user can select now, which in edit mode is any number.
  var selectionMode: ListSelectionMode { get }

  /// The topmost view at `point` that takes input.
  func view(at point: ListPoint) -> (any HostedView)?

  /// Does what a tap on the view does, at a distance from its leading side if one is given.
  func activate(_ view: any HostedView, at distance: Double?, modifiers: KeyModifiers)

  /// Scrolls the least that shows a view that the focus has moved into, or its focused part if all of it does not fit.
  func reveal(_ view: any HostedView)

  /// The entries of a row's menu, with their submenus and separators. There are none during a gesture in the list.
  ///
  /// An action keeps the rows that it was made for. Performing it runs it on those rows as they are then, or not at all.
  func menuEntries(for view: any HostedView) -> [RowAction]

  /// Everything that can be done to a row, moves too, as a flat list of enabled actions.
  func assistiveActions(for view: any HostedView) -> [RowAction]

  /// A new cell that shows the app's preview for the row's menu, or nil if the app gives none.
  func makeMenuPreview(for view: any HostedView) -> MenuPreview?

  /// A row's menu has opened, which starts to load the selected rows that are not in memory.
  ///
  /// - Parameter onChange: Called if the menu must then show other entries. With none it must close.
  func menuDidOpen(for view: any HostedView, onChange: @escaping ([RowAction]) -> Void)

  func menuDidClose()

  /// Whether any section could take a drag of the platform's own. If none could, the host leaves it to other views.
  func acceptsDrop(of payload: DragPayload) -> Bool

  /// That drag is over `point`. Returns whether it could be dropped there. Pass one payload throughout a drag.
  func moveDrop(of payload: DragPayload, to point: ListPoint) -> Bool

  /// That drag is over `point`, but is for a list in one of the cells. This list only scrolls at its edges.
  func passDrop(at point: ListPoint)

  /// That drag has left the list, or was cancelled.
  func cancelDrop()

  /// That drag was let go at `point`. Returns nil if it is refused there.
  func drop(_ payload: DragPayload, at point: ListPoint) -> PendingDrop?

  /// The list's index, whose titles a host shows in a strip at the list's far side.
  var indexTitles: IndexTitles { get }

  /// Scrolls to the section of a title. A position that is out of range counts as the nearest one.
  func chooseIndexTitle(at position: Int)
}

extension ListInput {
  package func activate(_ view: any HostedView, modifiers: KeyModifiers) {
    activate(view, at: nil, modifiers: modifiers)
  }
}

/// A drop whose place is settled, and whose values the host may still have to read from another app.
@MainActor
package struct PendingDrop {
  /// Whether the app takes the payload's `files` or its `texts`. For a drag from another app, the host sets those first.
  package let wantsFiles: Bool
  /// Tells the app of the drop, at once unless rows must be loaded first. It returns false if the drop is already
  /// known to have failed: the item has gone, another app's values are empty, or the app refuses them.
  package let deliver: () -> Bool
  /// Delivers the payload's text instead. It is nil unless the app takes both files and text at the drop's place.
  var deliverText: (() -> Bool)?

  /// The drop that takes the payload's text in place of files that have turned out to be links.
  package var asText: PendingDrop? { deliverText.map { PendingDrop(wantsFiles: false, deliver: $0) } }
}
