import ListwrightTesting

/// A section controller with state of its own: the ids that it leaves out of its model.
@MainActor
final class ModelController: SectionController {
  let id: Int
  var hiddenIDs: Set<Int> = []
  private(set) var askCount = 0
  private(set) var context: SectionContext?
  private let describe: (ModelSection) -> ListContent

  init(id: Int, describe: @escaping (ModelSection) -> ListContent) {
    self.id = id
    self.describe = describe
  }

  func section(for model: ModelSection, in context: SectionContext) -> ListContent {
    askCount += 1
    self.context = context
    var shown = model
    shown.items.removeAll { hiddenIDs.contains($0.id) }
    return describe(shown)
  }
}
