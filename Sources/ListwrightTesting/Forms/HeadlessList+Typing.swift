import ListwrightForms

extension HeadlessList {
  /// Focuses a field, on screen or not, and types `text` in place of what it holds. The focus stays there.
  ///
  /// Each character is one edit, added to what the field then shows, as on a screen. A row's id is its key
  /// path, unless it was given another.
  public func type(_ text: String, into id: some Hashable, in section: some Hashable) {
    let key = ItemKey(id, in: section)
    guard let control = focusField(key) else { return }
    control.send(String(text.prefix(1)))
    for character in text.dropFirst() {
      // The first character may have removed or disabled the row.
      guard editingItem == key, let control = focusedContent?.typedControl else { return }
      control.send(control.value + String(character))
    }
  }

  /// Focuses a field, on screen or not, and puts `text` in place of what it holds, in one edit.
  public func paste(_ text: String, into id: some Hashable, in section: some Hashable) {
    focusField(ItemKey(id, in: section))?.send(text)
  }

  /// Presses Return in the focused field, which goes to the next field or submits the form. In a text area it starts
  /// a new line, and in a search it first picks the best match.
  public func pressReturn() {
    guard let content = focusedContent, content.bareControl.takesTyping else {
      return reportNoFocus("Return")
    }
    switch content {
    case let area as TextAreaRow: area.control.send(area.control.value + "\n")
    case let search as SearchChoiceRow: search.pressReturn()
    default: content.bareControl.pressReturn()
    }
  }

  /// Presses Tab, or Shift-Tab, in the focused row. Past the form's end, no row has the focus.
  public func pressTab(shift: Bool = false) {
    guard let control = focusedContent?.bareControl else { return reportNoFocus("Tab") }
    if !control.moveFocus(shift ? .previous : .next) { leaveField() }
  }

  /// Presses Escape in the focused row, which calls the form's `onCancel`.
  public func pressEscape() {
    guard let control = focusedContent?.bareControl else { return reportNoFocus("Escape") }
    control.pressEscape()
  }

  /// Takes the focus from the form, as a click elsewhere does. An edited field then shows its error.
  public func leaveField() {
    focusedContent?.bareControl.endEditing()
    clearEditingItem()
  }

  private var focusedContent: (any ControlContent)? {
    editingItem.flatMap { content(of: $0.id, in: $0.section) as? any ControlContent }
  }

  private func focusField(_ key: ItemKey) -> FormControl<String>? {
    focusRow(key, named: "a row that takes typing") { ($0 as? any ControlContent)?.typedControl }
  }

  private func reportNoFocus(_ key: String) {
    report(
      ListDiagnostic(
        cause: "No field has the focus, so \(key) did nothing.",
        fix: "Type into a field, or begin editing one."))
  }
}
