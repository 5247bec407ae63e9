/// An object that turns a model into a section, and holds that section's own state.
///
/// Put it in a description with ``ControlledSection``. The list keeps it for as long as that id is there.
@MainActor
public protocol SectionController: AnyObject {
  /// What the screen gives the controller. Any type will do.
  associatedtype Model
  /// The section's type.
  associatedtype Body: ListComponent

  /// Describes the section. It is called on each `show`, and after ``SectionContext/update(animated:completion:)``.
  ///
  /// Give the section `context.id` as its id.
  func section(for model: Model, in context: SectionContext) -> Body
}
