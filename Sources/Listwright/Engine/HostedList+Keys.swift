extension HostedList {
  /// Sees every key that is pressed while the list has the keyboard, before the list does. Return true to take it.
  ///
  /// It is not called while a field in a cell has the keyboard, nor during a drag.
  public var onKeystroke: ((Keystroke) -> Bool)? {
    get { engine.parts.input.onKeystroke }
    set { engine.parts.input.onKeystroke = newValue }
  }

  /// Does what Ctrl+C does, and returns whether there was anything to copy.
  ///
  /// It copies the selected items of the sections that have `copies`, or the focused item if nothing is selected.
  /// Rows that are not loaded are left out.
  @discardableResult
  public func copySelection() -> Bool {
    engine.willRead()
    return engine.parts.interactions.copier.copy()
  }

  /// What assistive technologies call the actions that move an item one place. They are "Move up" and "Move down".
  public var moveActionTitles: (earlier: String, later: String) {
    get { engine.parts.interactions.stepper.titles }
    set { engine.parts.interactions.stepper.titles = newValue }
  }
}
