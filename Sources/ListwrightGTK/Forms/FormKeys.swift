#if GTK
import CListwrightGTK
import ListwrightForms

/// Gives a cell the keys of a form: Tab and Shift-Tab reach rows that are off screen, and Escape cancels. It also tells
/// the form when the focus has left the cell.
///
/// The stock cells have one. Keep one in a cell of your own, and call ``follow(_:)`` from `configure(with:)`.
@MainActor
public final class FormKeys {
  /// The widgets that Tab visits before it leaves the cell.
  var stops: () -> [BaseWidget] = { [] }

  /// A reference of this object's own, so that it cannot outlive the widget.
  private let cell: BaseWidget
  private var controllers: [Controller] = []
  private var control: FormControl<Void>?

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

  /// Says which row the cell shows.
  public func follow(_ control: FormControl<some Any>) {
    self.control = control.bareControl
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
    let order: [BaseWidget] = isBackward ? stops().reversed() : stops()
    if let next = order.drop(while: { !$0.containsFocus }).dropFirst().first(where: \.canBeVisited) {
      next.grabFocus()
      return true
    }
    guard control?.moveFocus(isBackward ? .previous : .next) == true else { return false }
    flush()
    return true
  }
}

extension Signal.Arguments {
  /// The key of a `key-pressed` signal.
  fileprivate var key: Int32 { Int32(clamping: unsigned(0)) }
}
#endif
