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
    let lines = ranges.sorted { $0.key < $1.key }.flatMap { index, ranges in
      let section = stack.sections[index].description
      var batch = ItemBatch()
      batch.append(ranges, of: section.items)
      return section.handlers.interactions.copiedLines?(batch) ?? []
    }
    if !lines.isEmpty { writeClipboard(lines.joined(separator: "\n")) }
    return !lines.isEmpty
  }
}
