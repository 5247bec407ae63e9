/// How an item is drawn at some position. It changes nothing about the layout.
///
/// ```swift
/// ListSection("cards", items: cards).effect { position in ItemEffect(scale: 1 - 0.2 * abs(position)) }
/// ```
public struct ItemEffect: Hashable, Sendable {
  /// The item's size about its centre, from 0.01 to 100.
  public var scale: Double
  /// How opaque the item is, from 0 to 1.
  public var opacity: Double
  /// How far the item is moved, towards the trailing side and down.
  public var offset: ListPoint

  /// Creates an effect. By default it changes nothing.
  public init(scale: Double = 1, opacity: Double = 1, offset: ListPoint = .zero) {
    self.scale = scale
    self.opacity = opacity
    self.offset = offset
  }
}
