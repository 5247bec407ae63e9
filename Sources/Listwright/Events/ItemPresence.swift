/// Tells sections which of their items have entered a part of the content and which have left it.
@MainActor
struct ItemPresence {
  /// A section is told apart by its state, since two sections may have been given one id by mistake.
  private struct Key: Hashable {
    var section: ObjectIdentifier
    var item: AnyHashable
  }

  private let stack: SectionStack
  private let callbacks: CallbackQueue
  private let handlers: (SectionDescription) -> SectionHandlers.Presence
  private var tracker: PresenceTracker<Key, (section: SectionState, item: Any)> = PresenceTracker()
  /// The places that were present at the last update. Most frames have the same ones, and then read no ids.
  private var places: [ItemPlace] = []
  private var buffer: [ItemPlace] = []

  init(
    stack: SectionStack, callbacks: CallbackQueue,
    handlers: @escaping (SectionDescription) -> SectionHandlers.Presence
  ) {
    self.stack = stack
    self.callbacks = callbacks
    self.handlers = handlers
  }

  var isEmpty: Bool { tracker.isEmpty }

  /// Takes the items among `elements` that show in `range` as those that are present now.
  mutating func update(_ elements: [PlacedElement], in range: AxisRect, isNewDescription: Bool) {
    buffer.removeAll(keepingCapacity: true)
    for element in elements where element.frame.shows(in: range) {
      if let place = element.place, !handlers(stack.sections[place.section].description).isEmpty {
        buffer.append(place)
      }
    }
    guard isNewDescription || buffer != places else { return }
    swap(&places, &buffer)
    let (entered, exited) = tracker.update(
      to: places.map { [stack] place in
        let section = stack.sections[place.section]
        let key = Key(section: ObjectIdentifier(section), item: section.description.items.id(at: place.item))
        return (key, (section, stack.item(at: place)))
      })
    for (section, item) in exited {
      if let exit = handlers(section.description).exit { callbacks.append { _ = exit(item) } }
    }
    for (section, item) in entered {
      if let enter = handlers(section.description).enter { callbacks.append { _ = enter(item) } }
    }
  }
}
