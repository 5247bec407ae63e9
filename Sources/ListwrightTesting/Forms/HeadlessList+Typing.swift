import ListwrightForms

extension HeadlessList {
  /// Focuses a field, on screen or not, and types `text` in place of what it holds. The focus stays there.
  ///
  /// Each character is one edit, added to what the field then shows, as on a screen. A row's id is its key
  /// path, unless it was given another.
  public func type(_ text: String, into id: some Hashable, in section: some Hashable) {
    let key = ItemKey(id, in: section)
    guard let field: FieldRow = focusRow(key) else { return }
    field.control.send(String(text.prefix(1)))
    for character in text.dropFirst() {
      // The first character may have removed or disabled the row.
      guard editingItem == key, let field = focusedField else { return }
      field.control.send(field.control.value + String(character))
    }
  }

  /// Presses Return in the focused field, which goes to the next field or submits the form.
  public func pressReturn() {
    guard let field = focusedField else { return reportNoFocus("Return") }
    field.pressReturn()
  }

  /// Presses Tab, or Shift-Tab, in the focused row. Past the form's end, no row has the focus.
  public func pressTab(shift: Bool = false) {
    guard let control = focusedContent.flatMap(Self.control) else {
      return reportNoFocus("Tab")
    }
    if !control.moveFocus(shift ? .previous : .next) { leaveField() }
  }

  /// Takes the focus from the form, as a click elsewhere does. An edited field then shows its error.
  public func leaveField() {
    focusedField?.endEditing()
    clearEditingItem()
  }

  private var focusedContent: Any? { editingItem.flatMap { content(of: $0.id, in: $0.section) } }
  private var focusedField: FieldRow? { focusedContent as? FieldRow }

  private func reportNoFocus(_ key: String) {
    report(
      ListDiagnostic(
        cause: "No field has the focus, so \(key) did nothing.",
        fix: "Type into a field, or begin editing one."))
  }
}
