/// Keeps the items of this list that a drag of the platform's own is carrying. They stay in their places meanwhile.
@MainActor
final class DragOut: Gesture {
  private(set) var payload: DragPayload?
  private var choice: Choice?
  /// The loading of the rows that are not in memory, which begins when they are lifted.
  private weak var loading: Choices.Wait?
  private let hits: HitTester
  private let selection: Selection
  private let choices: Choices
  private let link: HostLink

  init(
    hits: HitTester, selection: Selection, choices: Choices,
    link: HostLink
  ) {
    self.hits = hits
    self.selection = selection
    self.choices = choices
    self.link = link
  }

  var isActive: Bool { payload != nil }
  var scope: GestureScope { .platform }
  var isOnRows: Bool { false }

  var carried: ChosenRows { choice?.rows ?? ChosenRows() }
  /// The item that was lifted, unless an update has removed it.
  var lifted: ItemPlace? { choice?.origin }

  func carries(_ place: ItemPlace) -> Bool { carried.contains(place) }

  func wants(_ start: GestureStart) -> Bool {
    LiftedElement.lifts(start) && source(at: start.point) != nil
  }

  /// Lifts the item, with the selection if it is in it.
  func begin(_ start: GestureStart) {
    guard let place = source(at: start.point) else { return }
    let sections = hits.stack.sections
    let type = sections[place.section].description.items.itemType
    let rows = (selection.items.contains(place) ? selection.items : ChosenRows(place)).inSections {
      sections[$0].description.items.itemType == type
        && sections[$0].description.handlers.interactions.export != nil
    }
    let choice = choices.record(rows, origin: place)
    var isRefused = false
    if !choice.isWhole { loading = choices.run(choice, orElse: { _ in isRefused = true }, action: {}) }
    if !isRefused { (self.choice, payload) = (choice, makePayload(of: choice)) }
  }

  /// The platform tells whichever list the drag is over, through that list's `DropTracker`.
  func move(to point: ListPoint, scale: Double) {}

  func end(isCancelled: Bool, velocity: ListPoint) {
    choices.cancel(loading)
    (payload, choice) = (nil, nil)
  }

  /// The payload keeps the record, since a drop can come after the drag has ended, or after the list has gone.
  private func makePayload(of choice: Choice) -> DragPayload {
    let payload = DragPayload(choice.parts)
    choice.onChange = { [weak payload, unowned choice] in
      payload?.update(to: choice.parts, isWhole: choice.isWhole)
    }
    payload.prepare = { [weak choices, link] completion in
      guard let choices, link.host != nil else { return completion(choice.isWhole) }
      choices.run(choice, orElse: { _ in completion(false) }, action: { completion(true) })
    }
    return payload
  }

  private func source(at point: ListPoint) -> ItemPlace? {
    guard let place = hits.element(at: point)?.place, hits.itemWithHandle(at: point) == nil else {
      return nil
    }
    let section = hits.stack.sections[place.section].description
    return section.handlers.interactions.export != nil && section.items.isLoaded(at: place.item) ? place : nil
  }
}
