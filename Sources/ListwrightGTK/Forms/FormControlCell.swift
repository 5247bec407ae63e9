#if GTK
import CListwrightGTK
import ListwrightForms

/// What the cells with a control share: its name, its error, being disabled, and Tab.
class FormControlCell: BoxWidget {
  /// The widget that takes the focus, and has the name and the error.
  var control: BaseWidget
  private let message: LabelWidget = LabelWidget(wraps: true).styled("message")
  private weak var described: BaseWidget?
  private var keys: Controller?
  private var moveFocus: ((FocusMove) -> Bool)?
  private var isConfiguring: Bool = false

  /// `parts` stand one above another, and `control` is somewhere in them.
  init(_ parts: [BaseWidget], control: BaseWidget) {
    self.control = control
    super.init(.vertical, parts + [message])
    styled("form-row")
    message.listColor = .destructive
    keys = Controller(gtk_event_controller_key_new(), on: widget, phase: GTK_PHASE_CAPTURE)
    keys?.onEvent("key-pressed", for: self) { $0.handleTab(Int32(clamping: $1.unsigned(0))) }
  }

  /// A line with the titles at one end and `control` at the other.
  static func line(_ titles: TitleStack, _ control: BaseWidget) -> BaseWidget {
    let line = BoxWidget(.horizontal, spacing: 12, [titles, control.centered()])
    gtk_widget_set_vexpand(line.widget, gboolean(true))
    return line
  }

  /// Shows what every control has, and runs `update`, whose changes are not taken for the user's.
  func show(_ content: FormControl<some Any>, update: () -> Void) {
    isConfiguring = true
    defer { isConfiguring = false }
    moveFocus = { content.moveFocus($0) }
    // A field that is disabled first never hears that it has lost the focus, and GTK then warns.
    if !content.isEnabled && gtk_widget_get_focus_child(widget) != nil { host?.focus.take() }
    isEnabled = content.isEnabled
    if control.accessibleName != content.title { control.accessibleName = content.title }
    if message.text != content.error || described !== control {
      described = control
      control.widget.describe(GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, as: content.error ?? "")
      listwright_describe_state(control.widget, GTK_ACCESSIBLE_STATE_INVALID, gboolean(content.error != nil))
    }
    message.show(content.error)
    styled("invalid", content.error != nil)
    update()
  }

  /// Calls `action` when the user makes `sender`, by default the control, emit `signal`.
  func onInput(_ signal: String, from sender: BaseWidget? = nil, _ action: @escaping @MainActor () -> Void) {
    (sender ?? control).onSignal(signal) { [weak self] in
      if self?.isConfiguring == false { action() }
    }
  }

  /// Runs the waiting pass at once, so that the focus has moved before GTK delivers the keys that are already
  /// queued.
  func flush() { host?.engine.runPass() }

  private var host: WidgetHost? {
    (CustomWidget.owner(of: gtk_widget_get_parent(widget)) as? RowWidget)?.host
  }

  private func handleTab(_ key: Int32) -> Bool {
    guard [GDK_KEY_Tab, GDK_KEY_KP_Tab, GDK_KEY_ISO_Left_Tab].contains(key), let keys,
      !keys.isHeld(GDK_CONTROL_MASK), !isInMenu,
      moveFocus?(keys.isHeld(GDK_SHIFT_MASK) ? .previous : .next) == true
    else { return false }
    flush()
    return true
  }

  private var isInMenu: Bool {
    gtk_root_get_focus(gtk_widget_get_root(widget)).map(gtk_widget_get_native)
      != gtk_widget_get_native(widget)
  }
}
#endif
