/// Row content that holds a control, which is how a section finds the fields among its rows.
package protocol ControlContent {
  associatedtype Value

  var control: FormControl<Value> { get }
  /// What a tap beside the control does, if anything.
  @MainActor var onSelect: (() -> Void)? { get }
}

extension ControlContent {
  var link: RowLink { control.link }
  /// The control without its value, for code that does not know the value's type.
  package var bareControl: FormControl<Void> { FormControl(link: link, read: {}, write: { _, _ in }) }
  /// The control, if the user types its text.
  package var typedControl: FormControl<String>? {
    link.traits.takesTyping ? control as? FormControl<String> : nil
  }
  @MainActor package var onSelect: (() -> Void)? {
    link.traits.takesTyping ? { [link] in link.driver?.focus(link) } : nil
  }

  /// Returns `row`, which holds this content, with `onSelect` as its action if the control is enabled.
  @MainActor func addingTapAction(_ row: ListRow) -> ListRow {
    guard control.isEnabled, let action = onSelect else { return row }
    return row.onSelect(action)
  }
}

extension FormControl: ControlContent {
  package var control: FormControl { self }
}
