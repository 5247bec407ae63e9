#if GTK
import CListwrightGTK
import ListwrightLayout

/// Owns a reference to any GTK widget.
///
/// A wrapper stays alive for as long as its widget has a parent, so its callbacks go on without a reference of yours.
///
/// For what the wrappers lack, `import CListwrightGTK` and pass ``widget`` to GTK's own functions.
///
/// To end a wrapper, take its widget out of the parent, or release the window. Keep a reference only to one that spends
/// time without a parent, as the child of a collapsed `GtkExpander` does.
@MainActor
open class BaseWidget: WidgetBacked {
  /// The widget, for GTK's own functions.
  public let widget: UnsafeMutablePointer<GtkWidget>
  private var signals: [Signal] = []
  private var waitingForFocus: Signal?
  private var parentChanges: Signal?
  /// A reference to this wrapper itself, held while its widget has a parent and no other wrapper keeps it.
  private var keptAlive: BaseWidget?
  /// The wrapper that keeps this one as its child. The two are released together, even if GTK keeps their widgets.
  private weak var container: BaseWidget?

  /// Opens the display if need be, then makes the widget and keeps a reference to it.
  public init(_ widget: @autoclosure () -> UnsafeMutablePointer<GtkWidget>) {
    MainLoop.require()
    self.widget = widget()
    g_object_ref_sink(self.widget)
    // A plain wrapper has no state until it has a callback, and one that is made for a single call must not pile up.
    if type(of: self) != BaseWidget.self { stayAliveWithParent() }
  }

  isolated deinit {
    (signals, waitingForFocus, parentChanges) = ([], nil, nil)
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
    stayAliveWithParent()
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

  /// Has the widget take the width that its siblings leave, or the height.
  @discardableResult
  public func expanded(_ axis: ListAxis = .horizontal) -> Self {
    (axis == .horizontal ? gtk_widget_set_hexpand : gtk_widget_set_vexpand)(widget, gboolean(true))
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
    stayAliveWithParent()
  }

  /// Notes that this wrapper keeps a child alive, whose widget it has just put inside its own.
  func didAdopt(_ child: any WidgetBacked) {
    guard let child = child as? BaseWidget else { return }
    child.container = self
    if child.parentChanges != nil { child.parentDidChange() }
  }

  private func stayAliveWithParent() {
    guard parentChanges == nil else { return }
    parentChanges = Signal(widget, "notify::parent") { [weak self] in self?.parentDidChange() }
    parentDidChange()
  }

  /// The reference to itself is no leak, since a parent lets go of its children when it is destroyed.
  private func parentDidChange() {
    let isContained = container.map { gtk_widget_is_ancestor(widget, $0.widget) != 0 } ?? false
    keptAlive = gtk_widget_get_parent(widget) != nil && !isContained ? self : nil
  }
}

/// An object that stands for a GTK widget.
///
/// A cell of a ``ListWidget`` conforms to this, either by subclassing ``BaseWidget`` or by returning
/// the widget of another GTK binding.
///
/// ```swift
/// final class NameCell: LabelWidget, ListCell {
///   static func make() -> NameCell { NameCell(wraps: true) }
///   func configure(with name: String) { text = name }
/// }
/// ```
@MainActor
public protocol WidgetBacked: AnyObject {
  /// The widget, which must stay the same, and alive, for as long as this object does.
  var widget: UnsafeMutablePointer<GtkWidget> { get }
}
#endif
