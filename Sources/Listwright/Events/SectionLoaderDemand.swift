/// Tells the loaders of single sections when their ends are near. It does nothing in a list that has none.
@MainActor
struct SectionLoaderDemand {
  let stack: SectionStack
  let scrolling: Scrolling
  let loaders: SectionLoaders

  func load(at time: Double, callbacks: CallbackQueue) {
    guard !loaders.isEmpty else { return }
    let sought = scrolling.sectionAwaitingPages
    loaders.loadIfNeeded(
      at: time,
      needsPage: { index, section in
        guard index < stack.sections.count, stack.sections[index].description.id == section.id else {
          return false
        }
        return isNearEnd(ofSection: index) || sought.map { $0 == IDDigest(of: section.id) } == true
      }, schedule: callbacks.append)
  }

  /// Whether an update adds a loader's page to a section whose end is in view. The stack must still have the old sections.
  ///
  /// Holding a row after that page would leave the end where it is, and call for the next page, and so on for ever.
  func addsPageInView(_ update: Reconciliation) -> Bool {
    guard !loaders.isEmpty, update.changesItems else { return false }
    return update.changedSections.contains { index in
      guard let old = update.sectionMatch.oldIndex(ofNew: index),
        loaders.expectsPage(inSection: update.new[index].id),
        update.itemMatch(forSection: index).inserted.last?.upperBound == update.new[index].items.count
      else { return false }
      return stack.sections[old].geometry?.track == nil && isEndAhead(ofSection: old, withinViewports: 1)
    }
  }

  private func isNearEnd(ofSection index: Int) -> Bool {
    guard let track = stack.sections[index].geometry?.track else {
      return isEndAhead(ofSection: index, withinViewports: 2)
    }
    let (span, offset) = (stack.span(ofSection: index), scrolling.offset)
    return span.end > offset && span.start < offset + 2 * stack.projection.size.length
      && track.maximumOffset - stack.carouselOffset(ofSection: index) < track.breadth
  }

  /// An end in the first quarter of the viewport has been read past, unless the whole section is there.
  private func isEndAhead(ofSection index: Int, withinViewports reach: Double) -> Bool {
    let (span, offset, count) = (stack.span(ofSection: index), scrolling.offset, stack.sections[index].count)
    let limit = offset + reach * stack.projection.size.length
    guard span.start < limit, span.end > offset - Tolerance.visible else { return false }
    let area = stack.clearArea(inSection: index)
    let isAhead =
      span.end > offset + area.start + area.length / 4
      || span.start > offset + stack.projection.hostInsets.start - Tolerance.visible
    return isAhead
      && (count == 0 || stack.frame(of: .element(ItemPlace(section: index, item: count - 1).key)).end < limit)
  }
}
