/// Keeps the items of this list that a drag of the platform's own is carrying. They stay in their places meanwhile.
@MainActor
final class DragOut: DragOutInput {
  private(set) var payload: DragPayload?
  private(set) var carried: SelectedItems = SelectedItems()
  /// The item that was lifted, unless an update has removed it.
  private(set) var lifted: ItemPlace?
  private let hits: HitTester
  private let selection: Selection
  private let press: PressTracker
  private let swipe: RowSwipe
  private let link: HostLink

  init(hits: HitTester, selection: Selection, press: PressTracker, swipe: RowSwipe, link: HostLink) {
    self.hits = hits
    self.selection = selection
    self.press = press
    self.swipe = swipe
    self.link = link
  }

  func canBegin(at point: ListPoint) -> Bool { source(at: point) != nil }

  func begin(at point: ListPoint) -> DragPayload? {
    guard let (place, export) = source(at: point) else { return nil }
    let stack = hits.stack
    let type = stack.sections[place.section].description.items.itemType
    carried = SelectedItems()
    carried.insert(place)
    for (index, selected) in selection.items.contains(place) ? selection.items.sections : [:] {
      let section = stack.sections[index].description
      guard section.items.itemType == type, section.handlers.interactions.export != nil else { continue }
      for range in section.items.loadedParts(of: selected.ranges) { carried.insert(range, inSection: index) }
    }
    let items = carried.batch { stack.sections[$0].description }
    (lifted, payload) = (place, DragPayload(items, of: type, export: export))
    press.cancel()
    swipe.close()
    link.setNeedsPass()
    return payload
  }

  func end() {
    (payload, carried, lifted) = (nil, SelectedItems(), nil)
    link.setNeedsPass()
  }

  func follow(_ update: Reconciliation) {
    carried.carry(through: update)
    lifted = lifted.flatMap(update.destination(of:))
  }

  private func source(at point: ListPoint) -> (place: ItemPlace, export: SectionInteractions.Export)? {
    guard let place = hits.element(at: point)?.place, hits.itemWithHandle(at: point) == nil else {
      return nil
    }
    let section = hits.stack.sections[place.section].description
    guard let export = section.handlers.interactions.export, section.items.isLoaded(at: place.item) else {
      return nil
    }
    return (place, export)
  }
}
