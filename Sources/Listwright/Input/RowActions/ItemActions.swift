/// Finds and runs what the app has said that an item does.
@MainActor
struct ItemActions {
  let stack: SectionStack
  let cells: VisibleCells
  let editMode: EditMode
  let presentation: ListPresentation

  func canActivate(_ place: ItemPlace) -> Bool {
    stack.sections[place.section].description.handlers.interactions.onActivate != nil
  }

  /// Runs the item's `onSelect` handlers if `selects`, and then its `onActivate` if `activates`. In edit mode it runs neither.
  func run(at place: ItemPlace, selects: Bool, activates: Bool) {
    guard !editMode.isOn else { return }
    // The first handler may change the list, so the second must not look at it again.
    let (section, item) = (stack.sections[place.section].description, stack.item(at: place))
    if selects { section.select(item, row: shownRow(at: place)) }
    if activates { section.handlers.interactions.onActivate?(item) }
  }

  /// The actions that a swipe from one edge offers, or in edit mode the delete control. They are valid only until the next update.
  func swipeActions(at place: ItemPlace, isLeading: Bool) -> [RowAction] {
    let (section, item) = (stack.sections[place.section].description, stack.item(at: place))
    if editMode.isOn {
      return isLeading ? [] : section.deleteActions(for: item, strings: presentation.strings)
    }
    if isLeading { return section.leadingActions(for: item).filter(\.isButton) }
    // A row's own actions would come first, and a short pull must not perform one of those.
    let isShort = swipe(at: place, isLeading: false) == .short
    return
      (isShort
      ? section.handlers.actions?(item) ?? []
      : section.actions(for: item, row: shownRow(at: place), strings: presentation.strings))
      .filter(\.isButton)
  }

  func swipe(at place: ItemPlace, isLeading: Bool) -> SectionInteractions.Swipe {
    let interactions = stack.sections[place.section].description.handlers.interactions
    if editMode.isOn { return .opens(allowsFull: false) }
    return isLeading ? interactions.leadingSwipe : interactions.trailingSwipe
  }

  /// The item's row if it has a cell and is up to date, which spares a call to the app's row closure.
  func shownRow(at place: ItemPlace) -> ListRow? {
    cells[place.key].flatMap { $0.isStale ? nil : $0.description.row }
  }
}
