/// What every row that edits a value has, and the way back from its cell to the model.
///
/// A cell shows `value`, calls ``send(_:)`` when the user changes it, and is then configured again. It keeps
/// no value of its own.
///
/// ```swift
/// func configure(with control: FormControl<Int>) {
///   stars.count = control.value
///   stars.onChange = { count in control.send(count) }
///   errorLabel.text = control.error
/// }
/// ```
///
/// The cell of a row that takes typing passes the keys on with its host's helper, which is `FormTextField` or
/// `FormKeys`. Without one, call ``pressReturn()``, ``moveFocus(_:)``, ``pressEscape()`` and ``endEditing()`` yourself.
public struct FormControl<Value> {
  let link: RowLink
  let read: () -> Value
  /// Takes a value to the row as the form now describes it.
  let write: @MainActor (Value, RowLink) -> Void

  /// The value to show.
  public var value: Value { read() }
  /// The error to show under the control, if there is one to show yet.
  public var error: String? { link.shownError }
  /// The control's name.
  public var title: String { link.title }
  /// Whether the control takes input.
  public var isEnabled: Bool { link.isEnabled }
  /// The form's labels, for whatever else the cell says.
  public var messages: FormMessages { link.messages }

  /// Whether the value waits for the answer to a `verify` rule.
  public var isVerifying: Bool { link.verification == .pending }
  /// Whether a `verify` rule threw. ``error`` then says so, and the cell should offer ``verifyAgain()``.
  public var isUnverified: Bool { link.verification.isFailure }

  /// Reports the user's change. It reaches the same row even if that has moved since, and does nothing once the row
  /// has gone or been disabled.
  @MainActor public func send(_ value: Value) {
    link.edit { write(value, $0) }
  }

  /// Asks the server about the row's value again.
  @MainActor public func verifyAgain() {
    link.driver?.verifyAgain(link.stateKey)
  }

  /// Moves the keyboard's focus to another row of the form, on screen or not.
  ///
  /// - Returns: Whether there is such a row. If not, leave the key to the platform.
  @MainActor @discardableResult
  public func moveFocus(_ move: FocusMove) -> Bool {
    link.driver?.moveFocus(move, from: link) ?? false
  }

  /// Reports Escape, which calls the form's ``ListForm/onCancel``.
  ///
  /// - Returns: Whether the form has one. If not, leave the key to the platform.
  @MainActor @discardableResult
  public func pressEscape() -> Bool {
    link.driver?.cancel() ?? false
  }

  /// Whether ``pressEscape()`` would do anything.
  @MainActor package var canCancel: Bool { link.driver?.onCancel != nil }

  /// The title, the value as `text`, and the error or the note that an answer is pending.
  func summary(value text: String) -> String {
    let note: String? = isVerifying ? messages.verifying : error
    return title + (text.isEmpty ? "" : ": \(text)") + (note.map { " (\($0))" } ?? "")
  }
}

extension FormControl {
  /// Creates a control that belongs to no form.
  init(_ title: String, value: Value, isEnabled: Bool, onChange: @escaping @MainActor (Value) -> Void) {
    self.init(link: RowLink(title, isEnabled: isEnabled), read: { value }, write: { new, _ in onChange(new) })
  }
}

// What a cell that takes typing needs.
extension FormControl {
  /// What the text is for, for AutoFill and input methods.
  public var contentType: FieldContentType? { link.traits.contentType }

  /// Differs from one row to another, and after each ``ListForm/reset(to:)``. A cell clears its field's undo history
  /// when this changes, so that undo cannot bring in another record's text.
  @MainActor public var undoScope: AnyHashable { [AnyHashable(link.stateKey), AnyHashable(link.recordID)] }

  /// Whether no field follows, so that Return submits the form.
  @MainActor public var isLast: Bool {
    link.driver?.lastTypingField.map { $0 == link.key } ?? true
  }

  package var takesTyping: Bool { link.traits.takesTyping }

  /// Reports Return, which goes to the next field or, from the last, submits a form that has an `onSubmit`. In a field
  /// that could not be verified, it also asks again.
  ///
  /// - Returns: Whether the focus stays in the form. If not, a cell may put the keyboard away.
  @MainActor @discardableResult
  public func pressReturn() -> Bool {
    endEditing()
    guard let driver = link.driver else { return false }
    return driver.act(in: link) { driver.pressReturn(in: link) }
  }

  /// Reports that the focus has left the field. If it was edited, its error shows from now on.
  @MainActor public func endEditing() {
    link.driver?.endEditing(link.stateKey)
  }
}

/// Where a key sends the keyboard's focus in a form. Disabled rows are passed over.
public enum FocusMove: Hashable, Sendable {
  /// The next or the previous control of any kind, as Tab and Shift-Tab do on a desktop.
  case next, previous
  /// The next or the previous field that takes typing.
  case nextField, previousField
}
