/// One controller, and what it last described.
@MainActor
final class ControllerSlot {
  let controller: AnyObject
  let id: AnyHashable
  /// The model that the controller was last asked about, with the way to ask it.
  var recipe: ControllerRecipe
  var entries: [ListContent.Entry] = []
  /// Whether the controller has asked for an update, or has never been asked.
  var isStale: Bool = true
  /// The number of the last update in which the controller was asked. No controller is asked twice in one.
  var lastAsked: Int?
  /// The index of its first section among the description's sections of content.
  var firstSection: Int = 0

  init(_ recipe: ControllerRecipe) {
    self.recipe = recipe
    id = recipe.id
    controller = recipe.makeController()
  }

  /// What the controller last described, if that is nothing but sections of content.
  var plainSections: [SectionDescription]? {
    let sections = entries.compactMap { $0.section?.role == .content ? $0.section : nil }
    return sections.count == entries.count ? sections : nil
  }
}

/// Finds the slots that a description's controllers had in the last description, by id and type.
///
/// A repeated id has a controller for each occurrence, and they pair up in order.
@MainActor
struct ControllerSlotFinder {
  private struct Key: Hashable {
    var id: AnyHashable
    var type: ObjectIdentifier
  }

  private let previous: [ControllerSlot]
  /// How many of the previous slots have been found in their old order. Usually all are, and no id is hashed.
  private var inOrderCount: Int = 0
  /// The remaining slots once the order has been broken, with the last occurrence of each key first.
  private var remaining: [Key: [ControllerSlot]]?

  init(_ previous: [ControllerSlot]) {
    self.previous = previous
  }

  mutating func takeSlot(for recipe: ControllerRecipe) -> ControllerSlot? {
    if remaining == nil {
      guard inOrderCount < previous.count else { return nil }
      let next = previous[inOrderCount]
      if next.recipe.controllerType == recipe.controllerType && next.id == recipe.id {
        inOrderCount += 1
        return next
      }
      remaining = Dictionary(grouping: previous[inOrderCount...].reversed()) {
        Key(id: $0.id, type: $0.recipe.controllerType)
      }
    }
    return remaining?[Key(id: recipe.id, type: recipe.controllerType)]?.popLast()
  }
}
