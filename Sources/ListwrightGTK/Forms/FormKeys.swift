#if GTK
import CListwrightGTK
import ListwrightForms

/// Makes a cell of your own behave as a form's stock cells do.
///
/// Tab and Shift-Tab visit the cell's controls and then reach rows that are off screen, and Escape cancels the form.
/// The form is told when the focus leaves the cell. The cell's entries and text views take the row's content type, and
/// forget their undo history when the form is reset or the cell is reused.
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
    let tab = Controller(gtk_event_controller_key_new(), on: cell.widget, phase: GTK_PHASE_CAPTURE)
    tab.onEvent("key-pressed", for: self) { [unowned tab] keys, arguments in
      [GDK_KEY_Tab, GDK_KEY_KP_Tab, GDK_KEY_ISO_Left_Tab].contains(arguments.key)
        && !tab.isHeld(GDK_CONTROL_MASK)
        && keys.handleTab(isBackward: tab.isHeld(GDK_SHIFT_MASK))
    }
    // Escape is taken on its way back up, so that an input method or a menu has it first.
    let escape = Controller(gtk_event_controller_key_new(), on: cell.widget)
    escape.onEvent("key-pressed", for: self) { keys, arguments in
      arguments.key == GDK_KEY_Escape && !keys.isInMenu && keys.control?.pressEscape() == true
    }
    let focus = Controller(gtk_event_controller_focus_new(), on: cell.widget)
    focus.on("leave", for: self) { keys, _ in keys.control?.endEditing() }
    controllers = [tab, escape, focus]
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
    if control?.pressReturn() == true { flush() }
  }

  /// Runs the waiting pass at once, so that the focus has moved before GTK delivers the keys that are already
  /// queued.
  func flush() { host?.engine.runPass() }

  var host: WidgetHost? { (CustomWidget.owner(of: gtk_widget_get_parent(cell.widget)) as? RowWidget)?.host }

  /// Whether the focus is in a popover, which has keys of its own.
  var isInMenu: Bool { cell.windowFocus.map(gtk_widget_get_native) != gtk_widget_get_native(cell.widget) }

  private func handleTab(isBackward: Bool) -> Bool {
    guard !isInMenu else { return false }
    // The last key may have enabled or hidden a stop.
    flush()
    if moveWithinCell(isBackward: isBackward) { return true }
    guard control?.moveFocus(isBackward ? .previous : .next) == true else { return false }
    flush()
    enterFocusedRow(atEnd: isBackward)
    return true
  }

  private func moveWithinCell(isBackward: Bool) -> Bool {
    guard let stops = stockStops?() else {
      return gtk_widget_child_focus(cell.widget, isBackward ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD) != 0
    }
    let order: [BaseWidget] = isBackward ? stops.reversed() : stops
    let next: BaseWidget? = order.drop { !$0.containsFocus }.dropFirst().first(where: \.canBeVisited)
    next?.grabFocus()
    return next != nil
  }

  /// Goes to the first or the last control of the row that has just been focused. The list has left that choice to GTK,
  /// which orders controls by their frames, and a row that has just changed has none yet.
  private func enterFocusedRow(atEnd: Bool) {
    guard let entered = host?.canvas.row(holding: cell.windowFocus)?.cell, entered.widget != cell.widget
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
    while visited.insert(cell.windowFocus).inserted,
      gtk_widget_child_focus(entered.widget, GTK_DIR_TAB_FORWARD) != 0
    {}
  }
}

extension Signal.Arguments {
  /// The key of a `key-pressed` signal.
  fileprivate var key: Int32 { Int32(clamping: unsigned(0)) }
}
#endif
