/// A row with a switch.
public struct ToggleRow: ControlContent, CustomStringConvertible {
  /// The title, and whether the switch is on.
  public let control: FormControl<Bool>
  /// The text under the title.
  public let subtitle: String?

  @MainActor package var onSelect: (() -> Void)? { { control.send(!control.value) } }

  /// The title, the state and any error.
  public var description: String {
    control.summary(value: control.value ? control.messages.on : control.messages.off)
  }
}

extension ToggleRow {
  /// Creates a switch outside a form. `onChange` should change the app's state, and have it shown again.
  @MainActor
  public init(
    _ title: String, subtitle: String? = nil, isOn: Bool, isEnabled: Bool = true,
    onChange: @escaping @MainActor (Bool) -> Void
  ) {
    self.init(
      control: FormControl(title, value: isOn, isEnabled: isEnabled, onChange: onChange), subtitle: subtitle)
  }
}
