/// Where a list is scrolled to, and how it is moving.
public struct ScrollState: Hashable, Sendable {
  /// What is moving a list.
  public struct Phase: Hashable, Sendable, CustomStringConvertible {
    /// The phase's name.
    public let description: String

    /// Nothing keeps the list moving. A wheel's notch and a request that is not animated leave it so.
    public static let idle: Phase = Phase(description: "idle")
    /// A finger or the pointer is moving the content or the scrollbar.
    public static let dragging: Phase = Phase(description: "dragging")
    /// The content is coasting or bouncing back after a drag.
    public static let coasting: Phase = Phase(description: "coasting")
    /// The list is carrying out an animated request, or is snapping.
    public static let animating: Phase = Phase(description: "animating")
  }

  /// How far the list is scrolled from its start. It is negative while the list is pulled past its start.
  public package(set) var offset: Double = 0
  /// Points a second towards the end. What the list adds to its offset to keep a row still does not count.
  public package(set) var velocity: Double = 0
  /// What is moving the list.
  public package(set) var phase: Phase = .idle

  package init() {}
}
