/// Asks the app whether it takes a drag at a site, and makes the drop that would tell it.
@MainActor
struct DropJudge {
  let stack: SectionStack
  let dragOut: DragOut
  let reorder: ReorderDrag

  /// Whether any section could take the drag.
  func accepts(_ payload: DragPayload) -> Bool {
    if payload === dragOut.payload, let lifted = dragOut.lifted,
      stack.sections[lifted.section].description.handlers.onMove != nil
    {
      return true
    }
    return stack.sections.contains {
      $0.description.handlers.interactions.receivers.contains { payload.offers($0.valueType) }
    }
  }

  /// The drop that letting go at a site would be, or nil if it is refused there.
  func drop(of payload: DragPayload, at site: DropSite) -> PendingDrop? {
    let section = stack.sections[site.section].description
    if payload === dragOut.payload {
      if case .onto(let place) = site, dragOut.carried.contains(place) { return nil }
      // Between the items of its own list, an item that can be reordered is moved and never inserted again.
      if site.inserts, section.handlers.onMove != nil, let lifted = dragOut.lifted,
        stack.sections[lifted.section].description.handlers.onMove != nil
      {
        return move(lifted, to: site)
      }
    }
    let isAtEnd = site.index == section.items.count
    guard isAtEnd || section.items.isLoaded(at: site.index),
      let receiver = Self.receiver(of: payload, in: section, at: site.index, inserts: site.inserts)
    else { return nil }
    let wantsFiles = receiver.valueType != String.self
    guard payload.isForeign else {
      return PendingDrop(wantsFiles: wantsFiles) {
        receiver.perform(payload, isAtEnd ? nil : section.items.item(at: site.index))
        return true
      }
    }
    // The list may be updated while the host reads the other app's values, so the item is found again by its id.
    let itemID = isAtEnd ? nil : section.items.id(at: site.index)
    return PendingDrop(wantsFiles: wantsFiles) {
      [weak stack, sectionID = section.id, type = receiver.valueType] in
      guard !(wantsFiles ? payload.files.isEmpty : payload.texts.isEmpty), let stack,
        let latest = stack.sectionIndex(of: sectionID).map({ stack.sections[$0].description }),
        let index = itemID == nil ? latest.items.count : itemID.flatMap(latest.items.index(of:)),
        let receiver = Self.receiver(of: payload, in: latest, at: index, inserts: site.inserts, type: type)
      else { return false }
      receiver.perform(payload, itemID == nil ? nil : latest.items.item(at: index))
      return true
    }
  }

  private func move(_ lifted: ItemPlace, to site: DropSite) -> PendingDrop? {
    guard let plan = reorder.plan(for: lifted, along: dragOut.carried) else { return nil }
    let place = plan.place(before: site.index, inSection: site.section)
    guard plan.changesOrder(at: place), plan.allows(place) else { return nil }
    return PendingDrop(wantsFiles: false) {
      plan.perform(to: place)
      return true
    }
  }

  private static func receiver(
    of payload: DragPayload, in section: SectionDescription, at index: Int, inserts: Bool,
    type: Any.Type? = nil
  ) -> SectionInteractions.Receiver? {
    section.handlers.interactions.receivers.first {
      $0.inserts == inserts && (type == nil || $0.valueType == type) && payload.offers($0.valueType)
        && $0.allows(payload, index < section.items.count ? section.items.item(at: index) : nil)
    }
  }
}
