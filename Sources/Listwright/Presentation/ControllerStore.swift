/// Keeps section controllers by id, and replaces each with the sections that it describes.
///
/// What it works out for an update is provisional until `accept` is called, so a refused one leaves no trace.
@MainActor
final class ControllerStore {
  /// Which controllers are asked, apart from those that have asked for an update themselves.
  enum Asking { case none, thoseWithNewModels, all }

  /// A description with its controllers replaced by their sections.
  struct Expansion {
    var sections: [SectionDescription] = []
    /// The id of a controller whose description holds controllers nested past the limit.
    var tooDeep: AnyHashable?
    fileprivate var slots: [(slot: ControllerSlot, firstSection: Int)] = []
    fileprivate var topLevel: [(slot: ControllerSlot?, firstSection: Int)] = []
    fileprivate var contentCount: Int = 0
  }

  /// Called when a controller asks for an update, with whether to animate it and what to call afterwards.
  var onUpdateRequest: (_ isAnimated: Bool, _ completion: (() -> Void)?) -> Void = { _, _ in }
  /// The slots of the accepted description, in order.
  private var slots: [ControllerSlot] = []
  /// For each entry of the accepted description, its slot if it is a controller, and its first section of content.
  private var topLevel: [(slot: ControllerSlot?, firstSection: Int)] = []
  /// The slots whose controllers have asked for an update.
  private var staleSlots: [ControllerSlot] = []
  /// The slots that have been asked in this update, as they were before.
  private var undoLog:
    [(slot: ControllerSlot, recipe: ControllerRecipe, entries: [ListContent.Entry], wasStale: Bool)] = []
  private var updateNumber: Int = 0

  var hasStaleControllers: Bool { !staleSlots.isEmpty }

  /// Replaces every controller among `entries` with its sections.
  func expand(_ entries: [ListContent.Entry], asking: Asking) -> Expansion {
    var expansion = Expansion()
    var finder = ControllerSlotFinder(slots)
    expansion.sections.reserveCapacity(entries.count)
    expand(entries, depth: 0, asking: asking, skips: asking != .all, finder: &finder, into: &expansion)
    return expansion
  }

  /// Describes only the given entries and the controllers that have asked for an update, and returns their sections.
  ///
  /// It returns nil if a controller has changed its number of sections or holds another controller.
  ///
  /// - Parameter changed: Entries with their indices. Each is of the same kind as the accepted one that it replaces.
  func replacements(for changed: [(index: Int, entry: ListContent.Entry)]) -> [SectionReplacement]? {
    var replacements: [SectionReplacement] = []
    func replace(_ slot: ControllerSlot, with recipe: ControllerRecipe) -> Bool {
      guard let before = slot.plainSections else { return false }
      ask(slot, with: recipe)
      guard let after = slot.plainSections, after.count == before.count else { return false }
      replacements += zip(slot.firstSection..., after).map(SectionReplacement.init)
      return true
    }
    for (index, entry) in changed {
      switch entry {
      case .section(let section):
        replacements.append(SectionReplacement(contentIndex: topLevel[index].firstSection, section: section))
      case .controlled(let recipe):
        guard let slot = topLevel[index].slot, replace(slot, with: recipe) else { return nil }
      }
    }
    for slot in staleSlots where slot.isStale && slot.lastAsked != updateNumber {
      guard replace(slot, with: slot.recipe) else { return nil }
    }
    return replacements
  }

  /// Keeps what this update has worked out. `expansion` is nil if it has only made replacements.
  func accept(_ expansion: Expansion?) {
    if let expansion {
      slots.removeAll(keepingCapacity: true)
      for (slot, firstSection) in expansion.slots {
        slot.firstSection = firstSection
        slots.append(slot)
      }
      topLevel = expansion.topLevel
    }
    endUpdate()
    // A controller that has left the description is not asked again, whatever it has asked for.
    if expansion != nil { staleSlots.removeAll { stale in !slots.contains { $0 === stale } } }
  }

  /// Gives each slot back what it held, because the update has been refused.
  ///
  /// - Parameter keepsRequests: Whether a controller that had asked for an update should still get one.
  func refuse(keepsRequests: Bool) {
    for (slot, recipe, entries, wasStale) in undoLog {
      (slot.recipe, slot.entries) = (recipe, entries)
      slot.isStale = slot.isStale || (wasStale && keepsRequests)
    }
    endUpdate()
  }

  private func endUpdate() {
    undoLog = []
    staleSlots.removeAll { !$0.isStale }
    updateNumber += 1
  }

  private func expand(
    _ entries: [ListContent.Entry], depth: Int, asking: Asking, skips: Bool,
    finder: inout ControllerSlotFinder,
    into expansion: inout Expansion
  ) {
    for entry in entries where expansion.tooDeep == nil {
      switch entry {
      case .section(let section):
        if depth == 0 { expansion.topLevel.append((nil, expansion.contentCount)) }
        expansion.sections.append(section.withLatestPages)
        if section.role == .content { expansion.contentCount += 1 }
      case .controlled(let recipe):
        guard depth < LayoutLimit.depth else {
          expansion.tooDeep = recipe.id
          return
        }
        let slot = finder.takeSlot(for: recipe) ?? ControllerSlot(recipe)
        if depth == 0 { expansion.topLevel.append((slot, expansion.contentCount)) }
        expansion.slots.append((slot, expansion.contentCount))
        let hasNewModel = asking != .none && !(skips && recipe.canSkip(after: slot.recipe))
        if (slot.isStale || hasNewModel) && slot.lastAsked != updateNumber { ask(slot, with: recipe) }
        // The controllers inside one that has been asked have been given new models.
        let inner: Asking = slot.lastAsked == updateNumber ? .thoseWithNewModels : .none
        expand(slot.entries, depth: depth + 1, asking: inner, skips: skips, finder: &finder, into: &expansion)
      }
    }
  }

  private func ask(_ slot: ControllerSlot, with recipe: ControllerRecipe) {
    let context = SectionContext(id: slot.id) { [weak self, weak slot] isAnimated, completion in
      if let slot, !slot.isStale {
        slot.isStale = true
        self?.staleSlots.append(slot)
      }
      self?.onUpdateRequest(isAnimated, completion)
    }
    undoLog.append((slot, slot.recipe, slot.entries, slot.isStale))
    // A controller that asks for an update while it is describing becomes stale again, and is asked next time.
    (slot.recipe, slot.isStale, slot.lastAsked) = (recipe, false, updateNumber)
    slot.entries = recipe.describe(with: slot.controller, in: context)?.entries ?? []
  }
}
