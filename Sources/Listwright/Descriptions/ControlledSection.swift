/// A section that a ``SectionController`` describes.
///
/// ```swift
/// ControlledSection("thread", model: mails) { FoldingController() }
/// ```
@MainActor
public struct ControlledSection: ListComponent {
  private let recipe: ControllerRecipe

  /// Creates a section from a model.
  ///
  /// `controller` is called only when the list has no controller of that type for `id`.
  public init<Controller: SectionController>(
    _ id: some Hashable, model: Controller.Model, controller: @escaping () -> Controller
  ) {
    recipe = TypedControllerRecipe(id: id, model: model, make: controller, isEqual: nil)
  }

  /// Creates a section whose controller is not asked again while its model stays equal.
  ///
  /// Use it where a screen has very many controllers. What the controller describes must then depend only on its
  /// model and on its own state, and it must call ``SectionContext/update(animated:completion:)`` when that changes.
  ///
  /// ```swift
  /// ControlledSection(mail.id, equatableModel: mail) { ThreadController(onOpen: open) }
  /// ```
  @inlinable @inline(__always)
  public init<ID: Hashable, Controller: SectionController>(
    _ id: ID, equatableModel model: Controller.Model, controller: @escaping () -> Controller
  ) where Controller.Model: Equatable {
    typealias Recipe = TypedControllerRecipe<ID, Controller>
    // The closure is formed in the app's module, where the comparisons are specialised for its types.
    self.init(
      Recipe(id: id, model: model, make: controller) {
        let (first, second) = (unsafeDowncast($0, to: Recipe.self), unsafeDowncast($1, to: Recipe.self))
        return first.typedID == second.typedID && first.model == second.model
      })
  }

  @usableFromInline
  init(_ recipe: ControllerRecipe) {
    self.recipe = recipe
  }

  /// The section, alone.
  public var listContent: ListContent { ListContent(.controlled(recipe)) }
}
