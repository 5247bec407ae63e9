#if GTK
import CListwrightGTK
import Listwright

extension Keystroke {
  /// The keystroke of a key controller's current event. It is nil for a modifier key by itself.
  @MainActor
  init?(_ controller: Controller) {
    guard let event = controller.event, gdk_key_event_is_modifier(event) == 0 else { return nil }
    var modifiers = controller.modifiers.subtracting(.touch)
    if controller.isHeld(GDK_ALT_MASK) { modifiers.insert(.alt) }
    if controller.isHeld(GDK_SUPER_MASK) { modifiers.insert(.system) }
    let value = gdk_key_event_get_keyval(event)
    if let key = Key(constantFor: Int32(clamping: value)) {
      self.init(key, modifiers: modifiers)
    } else if let scalar = Unicode.Scalar(gdk_keyval_to_unicode(value)),
      scalar.properties.generalCategory != .control
    {
      let latin = modifiers.isSubset(of: .shift) ? nil : Self.latinKey(inPlaceOf: scalar, in: event)
      self.init(
        typing: Character(latin ?? scalar), modifiers: modifiers,
        isChosenByShift: gdk_key_event_get_consumed_modifiers(event).rawValue & GDK_SHIFT_MASK.rawValue != 0)
    } else {
      self.init(
        Key(named: gdk_keyval_name(value).map { String(cString: $0) } ?? "unknown"), modifiers: modifiers)
      if key.description.hasPrefix("dead_") || value == GDK_KEY_Multi_key { text = "" }
    }
  }

  /// Whether it is one of the two strokes that open a context menu.
  var opensMenu: Bool { key == Key(named: "Menu") || self == Keystroke(.function(10), modifiers: .shift) }

  /// What the pressed key types in another of the user's layouts, if GTK would run a shortcut for that.
  ///
  /// A key that types punctuation gives way only to a letter, as in Hebrew, where the place of W
  /// has an apostrophe. The letter of another script also gives way to a symbol.
  private static func latinKey(inPlaceOf own: Unicode.Scalar, in event: OpaquePointer) -> Unicode.Scalar? {
    let isLatin = own < "\u{250}"
    guard !isLatin || !(Character(own).isLetter || Character(own).isNumber) else { return nil }
    let state = gdk_event_get_modifier_state(event)
    return (UInt8(ascii: "!")...UInt8(ascii: "~")).lazy.map(Unicode.Scalar.init).first {
      (!isLatin || Character($0).isLetter)
        && gdk_key_event_matches(event, $0.value, state) == GDK_KEY_MATCH_PARTIAL
    }
  }
}

extension Keystroke.Key {
  /// The key that has a constant, whether it is on the keypad or not.
  fileprivate init?(constantFor value: Int32) {
    switch value {
    case GDK_KEY_Up, GDK_KEY_KP_Up: self = .up
    case GDK_KEY_Down, GDK_KEY_KP_Down: self = .down
    case GDK_KEY_Left, GDK_KEY_KP_Left: self = .left
    case GDK_KEY_Right, GDK_KEY_KP_Right: self = .right
    case GDK_KEY_Home, GDK_KEY_KP_Home: self = .home
    case GDK_KEY_End, GDK_KEY_KP_End: self = .end
    case GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up: self = .pageUp
    case GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down: self = .pageDown
    case GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter: self = .return
    case GDK_KEY_space, GDK_KEY_KP_Space: self = .space
    case GDK_KEY_Escape: self = .escape
    case GDK_KEY_Delete, GDK_KEY_KP_Delete: self = .delete
    case GDK_KEY_BackSpace: self = .backspace
    case GDK_KEY_Tab, GDK_KEY_KP_Tab, GDK_KEY_ISO_Left_Tab: self = .tab
    case GDK_KEY_F1...GDK_KEY_F35: self = .function(Int(value - GDK_KEY_F1) + 1)
    default: return nil
    }
  }
}
#endif
