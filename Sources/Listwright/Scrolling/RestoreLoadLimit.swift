/// Decides for how long pages are loaded in search of a saved item that is missing.
struct RestoreLoadLimit {
  /// The item counts when the search was last asked, or nil if it has not been.
  private var lastCounts: (section: Int, list: Int)?
  private var pagesWithoutSection: Int = 0
  private var hasEnded: Bool = false

  /// The most pages that are loaded while the saved section has no items, so that no index can be compared.
  private static var pageLimit: Int { 20 }

  /// Takes the present item counts, and returns whether another page should be loaded.
  ///
  /// The search ends once a whole page has been added to a section that had passed the saved index already.
  mutating func goesOn(for mark: ListPosition.Mark, itemsInSection: Int, itemsInList: Int, loaders: EdgeSet)
    -> Bool
  {
    // Pages that are added at the start reach the item by its index from the end.
    let index = max(loaders[.end] ? mark.index : 0, loaders[.start] ? mark.indexFromEnd ?? mark.index : 0)
    if let last = lastCounts, itemsInList > last.list {
      if itemsInSection == 0 { pagesWithoutSection += 1 }
      // A page that went to a later section shows that the saved section is complete.
      let isPassed = last.section > index || (last.section > 0 && itemsInSection == last.section)
      hasEnded = hasEnded || isPassed || pagesWithoutSection >= Self.pageLimit
    }
    lastCounts = (itemsInSection, itemsInList)
    return !hasEnded
  }
}
