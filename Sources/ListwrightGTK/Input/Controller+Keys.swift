#if GTK
import CListwrightGTK
import Listwright

extension Controller {
  /// Makes a controller for the keys that are pressed in a widget. `handle` says whether it has used one.
  static func keys<Owner: AnyObject>(
    on widget: WidgetPointer, for owner: Owner, _ handle: @escaping @MainActor (Owner, Keystroke) -> Bool
  ) -> Controller {
    let keys = Controller(gtk_event_controller_key_new(), on: widget)
    keys.onEvent("key-pressed", for: owner) { [unowned keys] owner, _ in
      Keystroke(keys).map { handle(owner, $0) } ?? false
    }
    return keys
  }

  /// Makes a controller that takes some strokes before the widget's children see them, but after an input method has.
  static func intercepting<Owner: AnyObject>(
    _ strokes: Set<Keystroke>, on widget: WidgetPointer, for owner: Owner,
    _ handle: @escaping @MainActor (Owner, Keystroke) -> Bool
  ) -> Controller {
    let keys = Controller(gtk_event_controller_key_new(), on: widget, phase: GTK_PHASE_CAPTURE)
    keys.onEvent("key-pressed", for: owner) { [unowned keys] owner, _ in
      guard let stroke = Keystroke(keys), strokes.contains(stroke) else { return false }
      return widget.focusedEditor?.offerToInputMethod(keys.event) == true || handle(owner, stroke)
    }
    return keys
  }
}

extension Set<Keystroke> {
  /// The strokes of some keys without modifiers.
  static func plain(_ keys: Keystroke.Key...) -> Set<Keystroke> { Set(keys.map { Keystroke($0) }) }
}
#endif
