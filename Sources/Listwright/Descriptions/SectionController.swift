/// An object that turns a model into a section, and holds that section's own state.
///
/// Put it in a description with ``ControlledSection``. The list keeps it for as long as that id is there.
///
/// ```swift
/// final class FoldingController: SectionController {
///   private var isOpen = false
///
///   func section(for mails: [Mail], in context: SectionContext) -> some ListComponent {
///     ListSection(context.id, items: isOpen ? mails : Array(mails.prefix(1))).onSelect { _ in
///       self.isOpen.toggle()
///       context.update()
///     }
///   }
/// }
/// ```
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

/// A section controller's link to its list. It does not keep the list or the controller alive.
@MainActor
public struct SectionContext {
  /// The id that the controller is kept by.
  public let id: AnyHashable
  let requestUpdate: (_ isAnimated: Bool, _ completion: (() -> Void)?) -> Void

  /// Describes this section again, with its latest model, before the next frame. No other is asked, and the
  /// cost does not depend on how many others there are.
  ///
  /// That holds as long as the controller goes on describing the same number of sections.
  public func update(animated: Bool = true, completion: (() -> Void)? = nil) {
    requestUpdate(animated, completion)
  }
}
