import Foundation
import ListwrightForms

// Each of these first scrolls to the row and focuses it. For a missing row, or one of another kind, it reports
// a diagnostic and does nothing. A disabled row ignores it, as on a screen.
extension HeadlessList {
  /// Flips a switch, on screen or not.
  public func toggle(_ id: some Hashable, in section: some Hashable) {
    guard let row: ToggleRow = focusRow(ItemKey(id, in: section)) else { return }
    row.control.send(!row.control.value)
  }

  /// Picks a date, on screen or not, or with nil clears it.
  public func chooseDate(_ date: Date?, for id: some Hashable, in section: some Hashable) {
    let row: DateRow? = focusRow(ItemKey(id, in: section))
    row?.control.send(date)
  }

  /// Moves an element of a repeating group, on screen or not: down if `places` is positive, and up if it is negative.
  public func moveElement(_ id: some Hashable, by places: Int, in section: some Hashable) {
    let row: ElementRow? = focusRow(ItemKey(id, in: section))
    row?.move(by: places)
  }

  /// Removes an element of a repeating group, on screen or not.
  public func removeElement(_ id: some Hashable, in section: some Hashable) {
    let row: ElementRow? = focusRow(ItemKey(id, in: section))
    row?.remove()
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

  /// Whether a row that is on screen shows that it waits for a server's answer.
  public func isVerifying(_ id: some Hashable, in section: some Hashable) -> Bool {
    content(of: id, in: section).flatMap(Self.control)?.isVerifying == true
  }

  /// Presses the button that a row offers when it could not be verified. A row that offers none ignores it.
  public func pressVerifyAgain(under id: some Hashable, in section: some Hashable) {
    let control = focusRow(ItemKey(id, in: section), named: "a row of a form", as: Self.control)
    if control?.isUnverified == true { control?.verifyAgain() }
  }

  /// Scrolls to a row and, if it is an enabled `Row`, focuses it and returns its content.
  func focusRow<Row>(_ key: ItemKey) -> Row? {
    focusRow(key, named: "a \(Row.self)") { $0 as? Row }
  }

  /// Scrolls to a row and, if it is enabled and `convert` takes its content, focuses it and returns the result.
  func focusRow<Row>(_ key: ItemKey, named kind: @autoclosure () -> String, as convert: (Any) -> Row?) -> Row?
  {
    guard let content: Any = revealedView(key.id, in: key.section)?.content else { return nil }
    guard let row = convert(content) else {
      report(
        ListDiagnostic(
          section: key.section, item: key.id,
          cause: "The row is a \(Swift.type(of: content)), so nothing was done.",
          fix: "Name \(kind())."))
      return nil
    }
    guard Self.control(in: content)?.isEnabled == true else { return nil }
    act { beginEditing(key.id, in: key.section) }
    return row
  }

  static func control(in content: Any) -> FormControl<Void>? {
    (content as? any ControlContent)?.bareControl
  }
}
