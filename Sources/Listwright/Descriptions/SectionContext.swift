/// A section controller's link to its list. It does not keep the list or the controller alive.
@MainActor
public struct SectionContext {
  /// The id that the controller is kept by.
  public let id: AnyHashable
  let requestUpdate: (_ isAnimated: Bool, _ completion: (() -> Void)?) -> Void

  /// Describes this section again, with its latest model, before the next frame. No other is asked, and the
  /// cost does not depend on how many others there are.
  public func update(animated: Bool = true, completion: (() -> Void)? = nil) {
    requestUpdate(animated, completion)
  }
}
