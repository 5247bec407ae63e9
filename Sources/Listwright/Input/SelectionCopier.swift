/// Puts the selected items on the host's clipboard, as lines of text.
@MainActor
final class SelectionCopier {
  /// The host's way to replace what the clipboard holds.
  var writeClipboard: (String) -> Void = { _ in }
  private let stack: SectionStack
  private let selection: Selection
  private let focus: KeyboardFocus

  init(stack: SectionStack, selection: Selection, focus: KeyboardFocus) {
    self.stack = stack
    self.selection = selection
    self.focus = focus
  }

  /// Copies the selection, or the focused item if nothing is selected, and returns whether there was any text.
  func copy() -> Bool {
    selection.resolveAssignedKeys()
    var ranges = selection.items.sections.mapValues(\.ranges).filter { !$0.value.isEmpty }
    if ranges.isEmpty, let place = focus.place { ranges[place.section] = [place.item..<place.item + 1] }
    return write(
      ranges.sorted { $0.key < $1.key }.flatMap { index, ranges -> [String] in
        let section = stack.sections[index].description
        guard let line = section.handlers.interactions.copiedLine else { return [] }
        return section.items.loadedParts(of: ranges).joined().compactMap { line(section.items.item(at: $0)) }
      })
  }

  /// Puts lines on the clipboard if there are any, and returns whether there are.
  func write(_ lines: [String]) -> Bool {
    if !lines.isEmpty { writeClipboard(lines.joined(separator: "\n")) }
    return !lines.isEmpty
  }
}
