/// A row that is a button.
public struct ButtonRow: ControlContent, CustomStringConvertible {
  /// How much a button stands out.
  public enum Role: Hashable, Sendable {
    /// An ordinary action.
    case normal
    /// The screen's main action.
    case prominent
    /// An action that removes something.
    case destructive
  }

  /// The title and the action. A cell calls `control.send(())` when the button is pressed.
  public let control: FormControl<Void>
  /// How much the button stands out.
  public let role: Role

  @MainActor package var onSelect: (() -> Void)? { { control.send(()) } }

  /// The title.
  public var description: String { control.summary(value: "") }
}

extension ButtonRow {
  /// Creates a button outside a form. In one, use ``ListForm/button(_:role:action:)``, which Tab can reach.
  @MainActor
  public init(
    _ title: String, role: Role = .normal, isEnabled: Bool = true, action: @escaping @MainActor () -> Void
  ) {
    self.init(control: FormControl(title, value: (), isEnabled: isEnabled) { action() }, role: role)
  }
}
