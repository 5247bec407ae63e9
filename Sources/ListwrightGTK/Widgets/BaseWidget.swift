#if GTK
import CListwrightGTK

/// Owns a reference to any GTK widget.
///
/// For what the wrappers lack, `import CListwrightGTK` and pass ``widget`` to GTK's own functions.
@MainActor
open class BaseWidget: WidgetBacked {
  /// The widget, for GTK's own functions.
  public let widget: UnsafeMutablePointer<GtkWidget>
  private var signals: [Signal] = []
  private var waitingForFocus: Signal?

  /// Opens the display if need be, then makes the widget and keeps a reference to it.
  public init(_ widget: @autoclosure () -> UnsafeMutablePointer<GtkWidget>) {
    MainLoop.require()
    self.widget = widget()
    g_object_ref_sink(self.widget)
  }

  isolated deinit {
    (signals, waitingForFocus) = ([], nil)
    g_object_unref(widget)
  }

  /// Whether the widget is shown and takes up room.
  public var isVisible: Bool {
    get { gtk_widget_get_visible(widget) != 0 }
    set { gtk_widget_set_visible(widget, gboolean(newValue)) }
  }

  /// Whether the widget takes input. One that does not is dimmed.
  public var isEnabled: Bool {
    get { gtk_widget_get_sensitive(widget) != 0 }
    set { gtk_widget_set_sensitive(widget, gboolean(newValue)) }
  }

  /// What a screen reader calls the widget, or nil for GTK's choice.
  public var accessibleName: String? {
    didSet { widget.setAccessibleName(accessibleName) }
  }

  /// Gives the keyboard's focus to the widget, if it can take it. One that is in no window yet takes it when it shows.
  public func grabFocus() {
    guard gtk_widget_get_root(widget) == nil else {
      _ = gtk_widget_grab_focus(widget)
      return
    }
    waitingForFocus = Signal(widget, "map", after: true) { [unowned self] in
      waitingForFocus = nil
      gtk_widget_grab_focus(widget)
    }
  }

  /// Adds a CSS class, or removes it if `isOn` is false.
  @discardableResult
  public func styled(_ name: String, _ isOn: Bool = true) -> Self {
    if !name.isEmpty { widget.setClass(name, isOn) }
    return self
  }

  /// Has the widget take the width that its siblings leave.
  @discardableResult
  public func expanded() -> Self {
    gtk_widget_set_hexpand(widget, gboolean(true))
    return self
  }

  /// Keeps the widget at its natural height, in the middle of its place.
  @discardableResult
  public func centered() -> Self {
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER)
    return self
  }

  /// Calls `action` at each emission of a signal, such as `clicked` or `notify::active`, for as long as
  /// this object lives. The signal's arguments are dropped, and an event goes on to other handlers.
  public func onSignal(_ name: String, _ action: @escaping @MainActor () -> Void) {
    signals.append(Signal(widget, name, action: action))
  }
}
#endif
