/// Lets the arrow keys stop between the items: at a header that has a menu or can be moved, and at an extra row that does
/// something. While the focus is at such a stop, no item has it.
@MainActor
final class FocusStops: PassPart {
  private let keys: KeyHandler
  private var stop: ElementKey?

  init(keys: KeyHandler) { self.keys = keys }

  /// The element that keys act on, whether it is an item or a stop.
  var focusedKey: ElementKey? { keys.focus.place?.key ?? stop }

  private var stack: SectionStack { keys.stack }

  /// Shows the focus if it is at a stop that is in view, and returns whether it is.
  func showFocus() -> Bool {
    guard let key = focusedKey, !key.isItem,
      stack.element(at: key).map({ stack.pinnedFrame(of: $0, at: keys.scrolling.offset) })?
        .shows(in: stack.projection.bounds(at: keys.scrolling.offset)) == true
    else { return false }
    keys.focus.show()
    return true
  }

  /// Takes a key that has no modifiers, and returns whether it was used.
  ///
  /// - Parameter showsFirst: Whether a key only shows an item's focus that is hidden.
  func handle(_ key: Keystroke.Key, showsFirst: Bool) -> Bool {
    let step = stack.projection.step(for: key).along
    guard let current = focusedKey else {
      guard step != 0, stack.place(at: .start) == nil, let first = firstStop(fromSection: 0, step: 1) else {
        return false
      }
      return go(to: first)
    }
    if let place = current.place {
      guard step != 0, keys.focus.isDrawn || !showsFirst,
        stack.neighbor(of: place, along: step, across: 0)?.section != place.section,
        let next = stop(after: current, step: step), !next.isItem
      else { return false }
      return go(to: next)
    }
    guard keys.focus.isDrawn else { return key != .escape && showFocus() }
    if step != 0, let next = stop(after: current, step: step) { return go(to: next) }
    if key == .return || key == .space {
      row(at: current)?.onSelect?()
      return true
    }
    // Any other key goes on from the rows in view, and an arrow that has nowhere to go is left to the window.
    return step != 0 && keys.scrollPastLastItem(for: key)
  }

  /// An arrow along the list is never for the items while the focus is at a stop.
  func holdsBack(_ key: Keystroke.Key) -> Bool {
    focusedKey?.isItem == false && keys.focus.isDrawn && stack.projection.step(for: key).along != 0
  }

  /// If the stop has gone, as a row for trying again does, the focus passes to its section's last item.
  func remap(through update: Reconciliation) {
    guard let old = stop.take(), keys.focus.place == nil else { return }
    stop = update.destination(of: old)
    guard stop == nil, let section = update.sectionMatch.newIndex(ofOld: old.section),
      update.new[section].items.count > 0
    else { return }
    keys.focus.move(to: ItemPlace(section: section, item: update.new[section].items.count - 1))
  }

  func didPlaceElements() {
    if let key = stop, keys.focus.place != nil || stack.element(at: key) == nil { stop = nil }
  }

  private func go(to key: ElementKey) -> Bool {
    if let place = key.place {
      keys.go(to: place)
    } else {
      stop = key
      keys.focus.move(to: nil)
      keys.focus.show()
      keys.scrolling.request(
        ScrollRequest(destination: .element(key), aligning: Aligning(alignment: .nearest)))
    }
    return true
  }

  private func row(at key: ElementKey) -> ListRow? {
    key.supplement.flatMap { stack.sections[key.section].description.supplements[$0].row(for: nil) }
  }

  private func stop(after key: ElementKey, step: Int) -> ElementKey? {
    let rest = stops(inSection: key.section, step: step).drop { key.isItem ? !$0.isItem : $0 != key }
    return rest.dropFirst().first ?? firstStop(fromSection: key.section + step, step: step)
  }

  private func firstStop(fromSection first: Int, step: Int) -> ElementKey? {
    stride(from: first, to: step > 0 ? stack.sections.count : -1, by: step).lazy
      .compactMap { self.stops(inSection: $0, step: step).first }.first
  }

  /// A section's stops in the order in which an arrow meets them. The first item that it meets stands for all the items.
  private func stops(inSection index: Int, step: Int) -> [ElementKey] {
    let section = stack.sections[index].description
    let isHeaderActive =
      section.handlers.interactions.headerMenu != nil || section.setting(SectionMoveSetting.self) != nil
    let header = isHeaderActive ? stack.headerKey(ofSection: index) : nil
    let item = ItemPlace(section: index, item: step > 0 ? 0 : section.items.count - 1)
    let rows = section.shownExtraRows.map { ElementKey(supplement: $0, of: ItemOrSection(section: index)) }
      .filter {
        row(at: $0).map { $0.onSelect != nil || !$0.actions.isEmpty } == true
      }
    let all = [header, section.items.count > 0 ? item.key : nil].compactMap { $0 } + rows
    return step > 0 ? all : all.reversed()
  }
}
