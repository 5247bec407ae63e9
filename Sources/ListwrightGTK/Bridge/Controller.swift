#if GTK
import CListwrightGTK
import Listwright

/// A `GtkEventController`, which stays on its widget for as long as this object lives.
@MainActor
final class Controller {
  let pointer: OpaquePointer
  private var signals: [Signal] = []

  init(_ pointer: OpaquePointer, on widget: WidgetPointer, phase: GtkPropagationPhase = GTK_PHASE_BUBBLE) {
    self.pointer = pointer
    g_object_ref(pointer.object)
    gtk_event_controller_set_propagation_phase(pointer, phase)
    gtk_widget_add_controller(widget, pointer)
  }

  isolated deinit {
    signals = []
    // GTK may be walking the widget's controllers, if an event's handler has released this one.
    _ = listwright_idle_add(
      { data in
        let controller: OpaquePointer? = OpaquePointer(data)
        if let widget = gtk_event_controller_get_widget(controller) {
          gtk_widget_remove_controller(widget, controller)
        }
        g_object_unref(data)
        return gboolean(false)
      }, pointer.object)
  }

  var event: OpaquePointer? { gtk_event_controller_get_current_event(pointer) }

  /// Whether the current event is a finger's, or is to be taken for one as GTK's touchscreen debug flag asks.
  var isTouch: Bool {
    let device = gtk_event_controller_get_current_event_device(pointer)
    return device.map(gdk_device_get_source) == GDK_SOURCE_TOUCHSCREEN || listwright_mouse_is_finger() != 0
  }

  var modifiers: KeyModifiers {
    var modifiers: KeyModifiers = []
    if isHeld(GDK_SHIFT_MASK) { modifiers.insert(.shift) }
    if isHeld(GDK_CONTROL_MASK) { modifiers.insert(.control) }
    if isTouch { modifiers.insert(.touch) }
    return modifiers
  }

  func isHeld(_ key: GdkModifierType) -> Bool {
    gtk_event_controller_get_current_event_state(pointer).rawValue & key.rawValue != 0
  }

  /// Claims the gesture's event sequence, so that no other widget receives it.
  func claim() { gtk_gesture_set_state(pointer, GTK_EVENT_SEQUENCE_CLAIMED) }

  /// Handles a signal that asks whether its event was used.
  ///
  /// `owner` is kept alive meanwhile, since the app may release the list from a callback.
  func onEvent<Owner: AnyObject>(
    _ name: String, for owner: Owner, _ handler: @escaping @MainActor (Owner, Signal.Arguments) -> Bool
  ) {
    signals.append(
      Signal(pointer, name) { [weak owner] arguments in owner.map { handler($0, arguments) } ?? false })
  }

  func on<Owner: AnyObject>(
    _ name: String, for owner: Owner, _ action: @escaping @MainActor (Owner, Signal.Arguments) -> Void
  ) {
    onEvent(name, for: owner) { owner, arguments in
      action(owner, arguments)
      return false
    }
  }
}
#endif
