#if GTK
import CListwrightGTK
import ListwrightForms

/// Makes a cell of your own behave as a form's stock cells do.
///
/// Tab and Shift-Tab visit the cell's controls and then reach rows that are off screen, and Escape cancels the form.
/// The form is told when the focus leaves the cell. The cell's entries and text views take the row's content type, and
/// forget their undo history when the form is reset or the cell is reused. Text that an input method is still composing
/// reaches the form before a click in the cell takes effect.
///
/// ```swift
/// private lazy var keys = FormKeys(for: self)
///
/// func configure(with control: FormControl<String>) {
///   showText(control.value)
///   keys.follow(control)
/// }
/// ```
@MainActor
public final class FormKeys {
  /// The widgets that Tab visits before it leaves a stock cell. In an app's cell it is nil, and GTK finds them.
  var stockStops: (() -> [BaseWidget])?

  /// A reference of this object's own, so that it cannot outlive the widget.
  private let cell: BaseWidget
  private var controllers: [Controller] = []
  private var control: FormControl<Void>?
  private var undoScope: AnyHashable?

  /// Starts to watch the keys that are pressed anywhere in `cell`.
  public init(for cell: some WidgetBacked) {
    self.cell = BaseWidget(cell.widget)
    let tabs: Set<Keystroke> = [Keystroke(.tab), Keystroke(.tab, modifiers: .shift)]
    let tab = Controller.intercepting(tabs, on: cell.widget, for: self) {
      $0.handleTab(isBackward: $1.modifiers == .shift)
    }
    // Escape is taken on its way back up, so that a menu or the cell's own control has it first.
    let escape = Controller.keys(on: cell.widget, for: self) { keys, stroke in
      stroke.key == .escape && !keys.isInMenu && keys.control?.pressEscape() == true
    }
    let focus = Controller(gtk_event_controller_focus_new(), on: cell.widget)
    focus.on("leave", for: self) { keys, _ in keys.control?.endEditing() }
    // A button that refuses the focus gives an input method no reason to commit. Committing at the press could show
    // or hide an error, and move the button away in mid-click.
    let clicks = Controller(gtk_event_controller_legacy_new(), on: cell.widget, phase: GTK_PHASE_CAPTURE)
    clicks.on("event", for: self) { [unowned clicks] keys, _ in
      let type = clicks.event.map(gdk_event_get_event_type)
      if type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END { keys.commitComposition() }
    }
    controllers = [tab, escape, focus, clicks]
  }

  /// Says which row the cell shows. Call it after writing the row's text, so that undo cannot take that write back.
  public func follow(_ control: FormControl<some Any>) {
    // A stock cell sets its own hints, which also depend on its kind. An app's stay unless a row names a type.
    if stockStops == nil && control.contentType != self.control?.contentType {
      let hints = InputHints(kind: .text, contentType: control.contentType)
      for editor in TextEditor.all(in: cell.widget) { hints.apply(to: editor.widget) }
    }
    self.control = control.bareControl
    guard control.takesTyping, control.undoScope != undoScope else { return }
    undoScope = control.undoScope
    for editor in TextEditor.all(in: cell.widget) { editor.clearUndoHistory() }
  }

  /// Reports Return, and moves the focus before GTK delivers the next key. Call it from an entry's `activate`.
  public func pressReturn() {
    commitComposition()
    if control?.pressReturn() == true { flush() }
  }

  /// Runs the waiting pass at once, so that the focus has moved before GTK delivers the keys that are already
  /// queued.
  func flush() { host?.engine.runPass() }

  /// Sends the form the text that an input method is still composing, in whichever row has the focus.
  func commitComposition() { cell.widget.focusedEditor?.commitComposition() }

  var host: WidgetHost? { cell.widget.enclosingList }

  /// Whether the focus is in a popover, which has keys of its own.
  var isInMenu: Bool {
    cell.widget.windowFocus.map(gtk_widget_get_native) != gtk_widget_get_native(cell.widget)
  }

  private func handleTab(isBackward: Bool) -> Bool {
    guard !isInMenu else { return false }
    commitComposition()
    // The last key may have enabled or hidden a stop.
    flush()
    if moveWithinCell(isBackward: isBackward) { return true }
    // Only a row's cell knows whether any of its widgets can take the focus.
    return control?.moveFocus(isBackward ? .previous : .next) {
      flush()
      enterFocusedRow(atEnd: isBackward)
      return !cell.containsFocus
    } == true
  }

  private func moveWithinCell(isBackward: Bool) -> Bool {
    guard let stops = stockStops?() else {
      return gtk_widget_child_focus(cell.widget, isBackward ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD) != 0
    }
    let order: [BaseWidget] = isBackward ? stops.reversed() : stops
    return order.drop { !$0.containsFocus }.dropFirst().contains {
      $0.canBeVisited && gtk_widget_grab_focus($0.widget) != 0
    }
  }

  /// Goes to the first or the last control of the row that has just been focused. The list has left that choice to GTK,
  /// which orders controls by their frames, and a row that has just changed has none yet.
  private func enterFocusedRow(atEnd: Bool) {
    guard let entered = host?.canvas.row(holding: cell.widget.windowFocus)?.cell,
      entered.widget != cell.widget
    else {
      return
    }
    if let stops = (entered as? FormControlCell)?.keys.stockStops?() {
      let stop: BaseWidget? = (atEnd ? stops.reversed() : stops).first(where: \.canBeVisited)
      if stop?.containsFocus == false { stop?.grabFocus() }
      return
    }
    guard atEnd else { return }
    // An app's widget may keep the focus for itself, or hand it round in a circle.
    var visited: Set<WidgetPointer?> = []
    while visited.insert(cell.widget.windowFocus).inserted,
      gtk_widget_child_focus(entered.widget, GTK_DIR_TAB_FORWARD) != 0
    {}
  }
}
#endif
