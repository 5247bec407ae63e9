/// The range that Shift extends the selection over.
@MainActor
struct SelectionRange {
  /// The item from which Shift extends the selection.
  var start: ItemPlace?
  /// The other end, while the selection is exactly the range.
  var end: ItemPlace?

  /// Selects from `start` to `next`. If the selection is a range from there already, only the difference is visited.
  mutating func extend(
    _ items: inout ChosenRows, to next: ItemPlace, keepsOthers: Bool, in stack: SectionStack
  ) {
    guard let start else { return }
    if !keepsOthers, let end, (end < start) == (next < start) {
      let grows = next < start ? next < end : next > end
      items.set(min(end, next)...max(end, next), to: grows, in: stack)
      items.insert(next)
    } else {
      if !keepsOthers { items = ChosenRows() }
      items.set(min(start, next)...max(start, next), to: true, in: stack)
    }
    end = keepsOthers ? nil : next
  }

  func carried(through update: Reconciliation) -> SelectionRange {
    SelectionRange(
      start: start.flatMap(update.identifiedDestination(of:)), end: update.changesItems ? nil : end)
  }
}
