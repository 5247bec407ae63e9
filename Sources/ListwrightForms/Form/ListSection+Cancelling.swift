extension ListSection {
  /// Has Escape cancel the form of these rows while the focus is on the list itself, and not in one of its controls.
  func cancelling(with links: [RowLink]) -> ListSection {
    guard let driver = links.lazy.compactMap(\.driver).first, driver.onCancel != nil,
      driver.list is any HostedList
    else { return self }
    return onKey { _, key in key == .escape && driver.cancel() }
  }
}
