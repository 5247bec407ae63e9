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

  /// The section, but with the rows that it had before if it is a slice whose new data has not come yet.
  func waitingForSource(behind earlier: @autoclosure () -> SectionDescription?) -> SectionDescription {
    guard paging != nil, let slice = items as? PagedItems, slice.isAheadOfSource else { return self }
    return changing { $0.items = slice.waiting(behind: earlier()?.items as? PagedItems) }
  }

  /// The section with a notice in place of the rows of its source, for whatever cannot load them.
  ///
  /// - Parameter cell: A cell that shows text.
  package func replacingPagedItems(withNoticeIn cell: any ListCell.Type) -> SectionDescription {
    guard paging != nil else { return self }
    let texts = items.count == 0 ? [] : ["These rows cannot be shown here."]
    let notice = SectionDescription(id: id, items: makeItemStore(texts) { $0 }, rows: .cell(cell))
    (notice.layout, notice.look, notice.paging) = (.list, look, paging)
    notice.supplements = supplements.filter { $0.kind == .header || $0.kind == .footer }
    // The handlers of the app's items are left out, so that nothing can be done to the notice.
    notice.handlers.isSelectable = { _ in false }
    notice.handlers.onSectionAppear = handlers.onSectionAppear
    notice.handlers.onSectionDisappear = handlers.onSectionDisappear
    notice.handlers.extras.indexTitle = handlers.extras.indexTitle
    return notice
  }
}
