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
