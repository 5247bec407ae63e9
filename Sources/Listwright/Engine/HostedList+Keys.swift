extension HostedList {
  /// Sees every key that is pressed while the list has the keyboard, before the list does. Return true to take it.
  ///
  /// It is not called while a field in a cell has the keyboard, nor during a gesture.
  ///
  /// Write a symbol as itself, such as `Keystroke("?")`, whether or not it needs Shift. On iOS a shortcut has the
  /// unshifted key and `.shift`.
  public var onKeystroke: ((Keystroke) -> Bool)? {
    get { engine.parts.interactions.onKeystroke }
    set { engine.parts.interactions.onKeystroke = newValue }
  }

  /// Does what Ctrl+C does, and returns whether there was anything to copy.
  ///
  /// It copies the selected items of the sections that have `copies`, or the focused item if nothing is selected.
  /// In a table that selects cells, it copies those.
  /// Rows that are not in memory are loaded first, and the clipboard is left alone until they have all come.
  @discardableResult
  public func copySelection() -> Bool {
    engine.willRead()
    return engine.cursor.send(.key(Keystroke("c", modifiers: .control)))
      || engine.parts.interactions.copier.copy()
  }

  /// Copies some items as a section's `copies` writes them. Call it from a menu, whose items may not be selected.
  ///
  /// If there is no such section, or it has no `copies`, the clipboard is left alone and there is a diagnostic.
  public func copy(_ items: [some Any], in section: some Hashable) {
    engine.willRead()
    let stack = engine.parts.stack
    guard
      let line = stack.sectionIndex(of: section).flatMap({
        stack.sections[$0].description.handlers.interactions.copiedLine
      })
    else {
      return report(
        ListDiagnostic(
          section: section,
          cause: "There is no such section that says how to copy its items, so nothing is copied.",
          fix: "Give the section the copies modifier."))
    }
    engine.parts.interactions.copier.write(items.compactMap { line($0) })
  }

  /// What assistive technologies call the actions that move an item one place. They are kept in `strings`.
  public var moveActionTitles: (earlier: String, later: String) {
    get { (strings.moveUp, strings.moveDown) }
    set { (strings.moveUp, strings.moveDown) = newValue }
  }
}
