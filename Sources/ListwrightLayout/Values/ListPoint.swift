/// A position or a displacement, in points.
public struct ListPoint: Hashable, Sendable {
  /// The horizontal part.
  public var x: Double
  /// The vertical part, growing downward.
  public var y: Double

  /// Creates a point.
  public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// The origin, or no displacement.
  public static var zero: ListPoint { ListPoint(x: 0, y: 0) }

  package var isFinite: Bool { x.isFinite && y.isFinite }

  package func moved(by movement: ListPoint) -> ListPoint { ListPoint(x: x + movement.x, y: y + movement.y) }

  package func movement(from start: ListPoint) -> ListPoint { ListPoint(x: x - start.x, y: y - start.y) }
}
