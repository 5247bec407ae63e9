#if GTK
import CListwrightGTK
import Listwright

/// Forwards the keys that are pressed while the list, and no control in a cell, has the focus.
@MainActor
struct KeyInput {
  private let controller: Controller

  init(host: WidgetHost) {
    controller = Controller(gtk_event_controller_key_new(), on: host.canvas.widget)
    controller.onEvent("key-pressed", for: host) { [unowned controller] host, arguments in
      guard host.focus.isOnList, let event = controller.event, gdk_key_event_is_modifier(event) == 0 else {
        return false
      }
      let value = Int32(clamping: arguments.unsigned(0))
      return Self.handle(Self.keystroke(value, of: controller), value: value, host: host)
    }
  }

  /// The keystroke of a controller's current event, whose key has the given value.
  static func keystroke(_ value: Int32, of controller: Controller) -> Keystroke {
    var modifiers = controller.modifiers.subtracting(.touch)
    if controller.isHeld(GDK_ALT_MASK) { modifiers.insert(.alt) }
    if controller.isHeld(GDK_SUPER_MASK) { modifiers.insert(.system) }
    // On a keyboard that has no Latin letters, GTK finds the key that would be A or C in another layout.
    let shortcut = [GDK_KEY_a, GDK_KEY_c].first {
      modifiers == .control
        && gdk_key_event_matches(controller.event, guint($0), GDK_CONTROL_MASK) != GDK_KEY_MATCH_NONE
    }
    return Keystroke(key(for: shortcut ?? value), modifiers: modifiers)
  }

  private static func handle(_ stroke: Keystroke, value: Int32, host: WidgetHost) -> Bool {
    if host.input.handle(stroke, entersList: false) { return true }
    guard !stroke.modifiers.contains(.alt) else { return false }
    switch value {
    case GDK_KEY_F10 where stroke.modifiers == .shift, GDK_KEY_Menu:
      return host.menu.openForFocusedRow()
    case GDK_KEY_F5 where host.onRefresh != nil:
      host.refresh()
      return true
    default: return false
    }
  }

  private static func key(for value: Int32) -> Keystroke.Key {
    switch value {
    case GDK_KEY_Up, GDK_KEY_KP_Up: return .up
    case GDK_KEY_Down, GDK_KEY_KP_Down: return .down
    case GDK_KEY_Left, GDK_KEY_KP_Left: return .left
    case GDK_KEY_Right, GDK_KEY_KP_Right: return .right
    case GDK_KEY_Home, GDK_KEY_KP_Home: return .home
    case GDK_KEY_End, GDK_KEY_KP_End: return .end
    case GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up: return .pageUp
    case GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down: return .pageDown
    case GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter: return .return
    case GDK_KEY_space, GDK_KEY_KP_Space: return .space
    case GDK_KEY_Escape: return .escape
    case GDK_KEY_Delete, GDK_KEY_KP_Delete: return .delete
    case GDK_KEY_BackSpace: return .backspace
    case GDK_KEY_Tab, GDK_KEY_KP_Tab, GDK_KEY_ISO_Left_Tab: return .tab
    case GDK_KEY_F1...GDK_KEY_F35: return .function(Int(value - GDK_KEY_F1) + 1)
    default:
      if let scalar = Unicode.Scalar(gdk_keyval_to_unicode(guint(value))),
        scalar.properties.generalCategory != .control
      {
        return Keystroke.Key(Character(scalar))
      }
      return Keystroke.Key(named: gdk_keyval_name(guint(value)).map { String(cString: $0) } ?? "unknown")
    }
  }
}
#endif
