import Foundation

/// Asks the app whether it takes a drag at a site, and makes the drop that would tell it.
@MainActor
struct DropJudge {
  let stack: SectionStack
  let choices: Choices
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
    guard isAtEnd || section.items.isLoaded(at: site.index) else { return nil }
    let item = isAtEnd ? nil : section.items.item(at: site.index)
    guard let type = section.receiver(of: payload, at: item, inserts: site.inserts)?.valueType else {
      return nil
    }
    // The list may be updated while the values are read from another app, or loaded.
    let target = isAtEnd ? nil : choices.record(ItemPlace(section: site.section, item: site.index))
    let mayBeLinks =
      payload.isForeign && type == URL.self
      && section.receiver(of: payload, as: String.self, at: item, inserts: site.inserts) != nil
    let deliver = { [weak stack, weak choices, sectionID = section.id] (type: Any.Type) -> Bool in
      guard payload.hasValues(asFiles: type != String.self) else { return false }
      var isRefused = choices == nil
      @MainActor func perform() throws {
        guard let stack, let index = target?.origin?.section ?? stack.sectionIndex(of: sectionID) else {
          throw ListActionFailure.itemsGone
        }
        isRefused = !stack.sections[index].description.deliver(
          payload, as: type, at: target?.originItem?.item, inserts: site.inserts)
      }
      payload.prepare { isReady in
        guard isReady else {
          isRefused = true
          return
        }
        choices?.run(target, orElse: { _ in isRefused = true }, action: perform)
      }
      return !isRefused
    }
    return PendingDrop(
      wantsFiles: type != String.self, deliver: { deliver(type) },
      deliverText: mayBeLinks ? { deliver(String.self) } : nil)
  }

  private func move(_ lifted: ItemPlace, to site: DropSite) -> PendingDrop? {
    guard let plan = reorder.plan(for: lifted, along: dragOut.carried) else { return nil }
    let place = plan.place(before: site.index, inSection: site.section)
    guard plan.changesOrder(at: place), plan.allows(place) else { return nil }
    return PendingDrop(wantsFiles: false) {
      reorder.perform(plan, to: place)
      return true
    }
  }
}
