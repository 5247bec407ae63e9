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

// Swift imports some of GTK's types as structs and others as opaque, and none of its cast macros.
extension BaseWidget {
  var opaque: OpaquePointer { OpaquePointer(widget) }

  func instance<Instance>() -> UnsafeMutablePointer<Instance> { UnsafeMutablePointer(opaque) }
}
