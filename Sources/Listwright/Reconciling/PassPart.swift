/// A part of the engine that must keep in step with each pass. These are the steps, in order. Each does nothing by default.
@MainActor
protocol PassPart: AnyObject {
  /// The list cannot be drawn. This comes in every such pass, so it must not ask for another.
  func listIsOffScreen()

  /// Takes the part a frame further, and returns how far it has scrolled the list.
  ///
  /// - Parameter didUserScroll: Whether the user has scrolled the list since the last pass.
  func advance(didUserScroll: Bool) -> Double

  /// The items whose state must go with them to another section, even while they are off screen.
  func watchedPlaces(in update: Reconciliation) -> [ItemPlace]

  /// Carries every place that the part keeps into a new description. The stack still has the old one.
  func remap(through update: Reconciliation)

  /// The stack has the latest description. This comes in a pass without an update too.
  func didApplyUpdate()

  /// Every element is where it will be drawn, and the scene is about to be built.
  func didPlaceElements()

  /// Whether the part moves something by itself, so that it needs a pass on the next frame.
  var needsFrame: Bool { get }

  /// Queues the calls that must wait until the pass is over.
  func didFinishPass(callbacks: CallbackQueue)
}

extension PassPart {
  func listIsOffScreen() {}
  func advance(didUserScroll: Bool) -> Double { 0 }
  func watchedPlaces(in update: Reconciliation) -> [ItemPlace] { [] }
  func remap(through update: Reconciliation) {}
  func didApplyUpdate() {}
  func didPlaceElements() {}
  var needsFrame: Bool { false }
  func didFinishPass(callbacks: CallbackQueue) {}
}

/// The parts that take the steps of each pass, in the order in which they were enrolled.
@MainActor
final class PassParts {
  private(set) var all: [any PassPart] = []

  /// Returns the part, so that it is enrolled where it is made.
  @discardableResult
  func enrol<Part: PassPart>(_ part: Part) -> Part {
    all.append(part)
    return part
  }
}
