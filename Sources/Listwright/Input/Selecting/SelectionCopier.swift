/// Puts the selected items on the host's clipboard, as lines of text.
@MainActor
final class SelectionCopier {
  /// The host's way to replace what the clipboard holds.
  var writeClipboard: (String) -> Void = { _ in }
  /// The host's way to get the clipboard's text, which may come later.
  var readClipboard: (@escaping (String?) -> Void) -> Void = { $0(nil) }
  private let stack: SectionStack
  private let selection: Selection
  private let focus: KeyboardFocus
  private let choices: Choices
  /// The copy that is waiting for its rows. A later one takes its place.
  private weak var waitingCopy: Choices.Wait?

  init(stack: SectionStack, selection: Selection, focus: KeyboardFocus, choices: Choices) {
    self.stack = stack
    self.selection = selection
    self.focus = focus
    self.choices = choices
  }

  /// Copies the selection, or the focused item if nothing is selected, and returns whether there is anything to copy.
  func copy() -> Bool {
    selection.resolveAssignedKeys()
    let rows = (selection.items.isEmpty ? focus.place.map(ChosenRows.init) : selection.items)?.inSections {
      stack.sections[$0].description.handlers.interactions.copiedLine != nil
    }
    guard let rows, !rows.isEmpty else { return false }
    choices.cancel(waitingCopy)
    let choice = choices.record(rows)
    waitingCopy = choices.run(choice) { [weak self] in
      self?.write(
        choice.parts.flatMap { part in
          let (items, line) = (part.section.items, part.section.handlers.interactions.copiedLine)
          return part.ranges.joined().compactMap { line?(items.item(at: $0)) }
        })
    }
    return true
  }

  /// Puts lines on the clipboard if there are any.
  func write(_ lines: [String]) {
    guard !lines.isEmpty else { return }
    choices.cancel(waitingCopy)
    writeClipboard(lines.joined(separator: "\n"))
  }
}
