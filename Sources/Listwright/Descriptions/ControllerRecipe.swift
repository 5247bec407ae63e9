/// A controlled section with its types erased: how to make its controller, and what to ask it.
///
/// It is one object, and not several closures, because a screen may describe many thousands on each update.
@MainActor @usableFromInline
class ControllerRecipe {
  /// Compares two recipes of one class. It is nil unless the app has opted in to skipping equal models.
  @usableFromInline final let isEqual: ((ControllerRecipe, ControllerRecipe) -> Bool)?

  @inlinable
  init(isEqual: ((ControllerRecipe, ControllerRecipe) -> Bool)?) {
    self.isEqual = isEqual
  }

  // The subclass knows the types, and overrides these four.
  @usableFromInline var id: AnyHashable { ObjectIdentifier(self) }
  @usableFromInline var controllerType: ObjectIdentifier { ObjectIdentifier(self) }
  @usableFromInline func makeController() -> AnyObject { self }
  @usableFromInline func describe(with controller: AnyObject, in context: SectionContext) -> ListContent? {
    nil
  }

  /// Whether `earlier` is for the same controller and has an equal model, so that the controller need not be asked.
  final func canSkip(after earlier: ControllerRecipe) -> Bool {
    guard let isEqual, type(of: earlier) == type(of: self) else { return false }
    return isEqual(self, earlier)
  }
}

@usableFromInline
final class TypedControllerRecipe<ID: Hashable, Controller: SectionController>: ControllerRecipe {
  @usableFromInline let typedID: ID
  @usableFromInline let model: Controller.Model
  @usableFromInline let make: () -> Controller

  @inlinable
  init(
    id: ID, model: Controller.Model, make: @escaping () -> Controller,
    isEqual: ((ControllerRecipe, ControllerRecipe) -> Bool)?
  ) {
    typedID = id
    self.model = model
    self.make = make
    super.init(isEqual: isEqual)
  }

  @usableFromInline override var id: AnyHashable { AnyHashable(typedID) }
  @usableFromInline override var controllerType: ObjectIdentifier { ObjectIdentifier(Controller.self) }
  @usableFromInline override func makeController() -> AnyObject { make() }

  @usableFromInline
  override func describe(with controller: AnyObject, in context: SectionContext) -> ListContent? {
    (controller as? Controller)?.section(for: model, in: context).listContent
  }
}
