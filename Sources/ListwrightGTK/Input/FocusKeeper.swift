#if GTK
import CListwrightGTK
import Listwright

/// Keeps GTK's focus on the row that the engine has focused, or on the list while that row is out of view.
///
/// Only one of them is focusable at a time, so Tab passes through the list in one step.
@MainActor
final class FocusKeeper {
  private unowned let host: WidgetHost
  private var root: OpaquePointer?
  private var signal: Signal?
  private weak var focusedRow: RowWidget?
  private var engineHasKeyboard: Bool = false
  /// Set while a menu closes, since newer versions of GTK then give the focus to the menu's parent, which is the list.
  private var undoGrab: (@MainActor () -> Void)?

  init(host: WidgetHost) { self.host = host }

  /// Whether the focus is on the list or a row, rather than on a control in a cell or elsewhere.
  var isOnList: Bool {
    guard let focus else { return false }
    return focus == host.canvas.widget
      || (gtk_widget_get_parent(focus) == host.canvas.widget && CustomWidget.owner(of: focus) is RowWidget)
  }

  private var focus: WidgetPointer? { root.flatMap(gtk_root_get_focus) }
  private var focusableWidget: WidgetPointer { focusedRow?.widget ?? host.canvas.widget }

  /// Follows the focus of the window that the list is in, or of none.
  func watch(_ newRoot: OpaquePointer?) {
    root = newRoot
    signal = newRoot.map { Signal($0, "notify::focus-widget") { [unowned self] in focusDidMove() } }
    focusDidMove()
  }

  /// Brings the focus to the list.
  func take() { gtk_widget_grab_focus(focusableWidget) }

  /// Returns a closure that puts the focus back where it is now, or on the list if that has gone.
  func remember() -> @MainActor () -> Void {
    guard !isOnList else { return { [weak self] in self?.take() } }
    let holder = focus.map { BaseWidget($0) }
    return { [weak self] in
      self?.give(to: holder)
      self?.undoGrab = { [weak self] in self?.give(to: holder) }
      Task { self?.undoGrab = nil }
    }
  }

  /// Moves the focus to where the latest scene has it. The rows that the scene drops must still be showing.
  func matchScene() {
    let row: RowWidget? = (host.input.focusedView as? RowWidget).flatMap { $0.isInScene ? $0 : nil }
    let isLeaving: Bool = host.canvas.row(holding: focus)?.isInScene == false
    guard row !== focusedRow || isLeaving else { return }
    let previous: WidgetPointer = focusableWidget
    focusedRow = row
    gtk_widget_set_focusable(focusableWidget, gboolean(true))
    if isOnList || isLeaving { take() }
    if previous != focusableWidget { gtk_widget_set_focusable(previous, gboolean(false)) }
  }

  /// Lets go of a row that is about to leave the list.
  func forget(_ row: RowWidget) {
    let hasFocus: Bool = host.canvas.row(holding: focus) === row
    if row === focusedRow {
      focusedRow = nil
      gtk_widget_set_focusable(host.canvas.widget, gboolean(true))
    }
    if hasFocus { take() }
  }

  private func give(to holder: BaseWidget?) {
    guard let root else { return }
    if let holder, gtk_widget_get_mapped(holder.widget) == 0 { return take() }
    // Grabbing the focus would select a field's text.
    gtk_root_set_focus(root, holder?.widget)
  }

  private func focusDidMove() {
    if isOnList, let undo = undoGrab.take() { return undo() }
    if (isOnList || host.menu.isOpenForRow) != engineHasKeyboard {
      engineHasKeyboard.toggle()
      host.input.setHasKeyboardFocus(engineHasKeyboard)
    }
    host.tableRole.applyWhenFree()
    // Scrolling during a click would take the control from under the pointer.
    guard !isOnList, !host.activity.isPressed, let row = host.canvas.row(holding: focus) else { return }
    host.input.reveal(row)
  }
}
#endif
