/// Keeps a position for each of the tabs under the list's header. It does nothing in a list that has none.
@MainActor
final class TabPositions {
  /// A change of tab that is under way.
  struct Switch {
    fileprivate let tab: AnyHashable
    /// How far the header had been scrolled, up to where it stops making room.
    fileprivate let headerOffset: Double
  }

  private let stack: SectionStack
  private let scrolling: Scrolling
  /// A tab that was left at its first row has no anchors, and keeps only its carousels and its sideways offset.
  private var positions: [AnyHashable: ListPosition] = [:]

  init(stack: SectionStack, scrolling: Scrolling) {
    (self.stack, self.scrolling) = (stack, scrolling)
  }

  /// Saves the position of the tab on screen, if an update is about to replace it with another.
  func leaveTab(for update: Reconciliation) -> Switch? {
    guard let old = update.old.first?.setting(TabSetting.self)?.id,
      let new = update.new.first?.setting(TabSetting.self)?.id, old != new
    else { return nil }
    let firstRowOffset = stack.span(ofSection: 0).end - stack.landingArea(inSection: nil).start
    var position = scrolling.savedPosition(includesUntried: false)
    if scrolling.offset < firstRowOffset + Tolerance.visible {
      (position.edge, position.anchors, position.reservesRoom) = (nil, [], false)
    }
    positions[old] = position
    return Switch(tab: new, headerOffset: max(0, min(scrolling.offset, firstRowOffset)))
  }

  /// Takes the list to the position of the tab that it now shows, unless the app has asked for another.
  func enter(_ change: Switch) {
    let position = positions.removeValue(forKey: change.tab) ?? ListPosition()
    guard !scrolling.hasNewDestination else { return }
    scrolling.restore(position)
    guard position.edge == nil, position.anchors.isEmpty, let header = stack.headerKey(ofSection: 0) else {
      return
    }
    let start = stack.frame(of: .element(header)).start - stack.projection.hostInsets.start
    scrolling.holdWithRoom(header, at: start - change.headerOffset)
  }
}
