/// What a section of a paged source has beyond its items. Other sections pay only for a nil reference.
@MainActor
package final class SectionPaging {
  let store: PageStore
  let placeholderRow: (PagedPlaceholder) -> ListRow

  init(store: PageStore, placeholderRow: @escaping (PagedPlaceholder) -> ListRow = { ListRow($0) }) {
    self.store = store
    self.placeholderRow = placeholderRow
  }
}

extension SectionDescription {
  /// The section with its source's latest snapshot. It is the same object if there is no newer one.
  var withLatestPages: SectionDescription {
    guard paging != nil, let newer = (items as? PagedItems)?.newer else { return self }
    return changing { $0.items = newer }
  }

  /// The section without the rows of its source, for whatever cannot load them.
  package var withoutPagedItems: SectionDescription {
    paging == nil ? self : changing { $0.items = makeItemStore([Int]()) { $0 } }
  }
}
