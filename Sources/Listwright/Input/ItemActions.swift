/// Finds and runs what the app has said that an item does.
@MainActor
struct ItemActions {
  let stack: SectionStack
  let cells: VisibleCells

  /// Runs the item's `onSelect` handlers.
  func select(_ place: ItemPlace) {
    stack.sections[place.section].description.select(stack.item(at: place), row: shownRow(at: place))
  }

  /// The actions that a swipe offers. They are valid only until the next update.
  func actions(at place: ItemPlace) -> [RowAction] {
    stack.sections[place.section].description.actions(for: stack.item(at: place), row: shownRow(at: place))
  }

  /// The actions that a menu offers. Each finds its item again by id when it is chosen.
  func menuActions(at place: ItemPlace) -> [RowAction] {
    RowAction.lookingUp(actions(at: place)) { [weak stack, weak cells, key = stack.key(of: place)] in
      guard let stack, let cells, let place = stack.place(of: key) else { return [] }
      return ItemActions(stack: stack, cells: cells).actions(at: place)
    }
  }

  /// The item's row if it has a cell and is up to date, which spares a call to the app's row closure.
  private func shownRow(at place: ItemPlace) -> ListRow? {
    cells[place.key].flatMap { $0.isStale ? nil : $0.description.row }
  }
}
