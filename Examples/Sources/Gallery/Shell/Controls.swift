import CListwrightGTK
import ListwrightGTK

/// A button that stays pressed until it is clicked again.
final class ToggleButton: BaseWidget {
  init(_ title: String, isOn: Bool = false, onChange: @escaping @MainActor (Bool) -> Void) {
    super.init(gtk_toggle_button_new_with_label(title))
    gtk_toggle_button_set_active(instance(), isOn ? 1 : 0)
    onSignal("toggled") { [unowned self] in onChange(gtk_toggle_button_get_active(instance()) != 0) }
  }
}

/// A field that hands over its text on Return, and empties.
final class Composer: BaseWidget {
  init(_ placeholder: String, onSend: @escaping @MainActor (String) -> Void) {
    super.init(gtk_entry_new())
    gtk_entry_set_placeholder_text(instance(), placeholder)
    accessibleName = placeholder
    onSignal("activate") { [unowned self] in
      onSend(String(cString: gtk_editable_get_text(opaque)))
      gtk_editable_set_text(opaque, "")
    }
  }
}

// Swift imports some of GTK's types as structs and others as opaque, and none of its cast macros.
extension BaseWidget {
  var opaque: OpaquePointer { OpaquePointer(widget) }

  func instance<Instance>() -> UnsafeMutablePointer<Instance> { UnsafeMutablePointer(opaque) }
}
