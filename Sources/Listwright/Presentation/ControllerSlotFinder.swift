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
