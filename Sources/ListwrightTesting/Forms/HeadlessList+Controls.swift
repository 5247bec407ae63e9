import ListwrightForms

// Each of these first scrolls to the row and focuses it. For a missing row, or one of another kind, it reports
// a diagnostic and does nothing. A disabled row ignores it, as on a screen.
extension HeadlessList {
  /// Flips a switch, on screen or not.
  public func toggle(_ id: some Hashable, in section: some Hashable) {
    guard let row: ToggleRow = focusRow(ItemKey(id, in: section)) else { return }
    row.control.send(!row.control.value)
  }

  /// Picks the option that is labelled `option` from a menu, on screen or not.
  public func choose(_ option: String, for id: some Hashable, in section: some Hashable) {
    guard let row: ChoiceRow = focusRow(ItemKey(id, in: section)) else { return }
    if let index = row.options.firstIndex(of: option) { return row.control.send(index) }
    report(
      ListDiagnostic(
        section: section, item: row.control.title,
        cause: "The menu has no \"\(option)\", so nothing was chosen.",
        fix: "Choose one of \(row.options)."))
  }

  /// Drags a slider, on screen or not, to `value`.
  public func slide(_ id: some Hashable, to value: Double, in section: some Hashable) {
    let row: SliderRow? = focusRow(ItemKey(id, in: section))
    row?.control.send(value)
  }

  /// Presses a stepper, on screen or not: up if `steps` is positive, and down if it is negative.
  public func step(_ id: some Hashable, by steps: Int, in section: some Hashable) {
    let row: StepperRow? = focusRow(ItemKey(id, in: section))
    row?.step(by: steps)
  }

  /// Presses a button, on screen or not. Its id is its title, unless it was given another.
  public func pressButton(_ id: some Hashable, in section: some Hashable) {
    let row: ButtonRow? = focusRow(ItemKey(id, in: section))
    row?.control.send(())
  }

  /// The error under a row that is on screen, or nil if it shows none.
  public func error(under id: some Hashable, in section: some Hashable) -> String? {
    content(of: id, in: section).flatMap(Self.control)?.error
  }

  /// Scrolls to a row and, if it is an enabled `Row`, focuses it and returns its content.
  func focusRow<Row>(_ key: ItemKey) -> Row? {
    guard let content: Any = revealedView(key.id, in: key.section)?.content else { return nil }
    guard let row = content as? Row else {
      report(
        ListDiagnostic(
          section: key.section, item: key.id,
          cause: "The row is a \(Swift.type(of: content)), so nothing was done.",
          fix: "Name a \(Row.self)."))
      return nil
    }
    guard Self.control(in: row)?.isEnabled == true else { return nil }
    act { beginEditing(key.id, in: key.section) }
    return row
  }

  static func control(in content: Any) -> FormControl<Void>? {
    (content as? any ControlContent)?.bareControl
  }
}
