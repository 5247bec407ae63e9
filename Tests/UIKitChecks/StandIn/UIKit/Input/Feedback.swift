@MainActor
open class UISelectionFeedbackGenerator: NSObject {
  /// How many ticks have been played in all.
  static var ticks = 0

  open func selectionChanged() { Self.ticks += 1 }
}
