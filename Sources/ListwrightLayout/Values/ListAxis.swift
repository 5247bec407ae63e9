/// The direction in which a list scrolls.
public enum ListAxis: Hashable, Sendable {
  /// Top to bottom.
  case vertical
  /// From the leading edge to the trailing edge.
  case horizontal
}

// `turn` converts between screen terms (x, y, width, height) and terms relative to the scroll axis (start,
// side, length, breadth). It is the one place where that is done.
extension ListAxis {
  package func turn(_ size: ListSize) -> AxisSize {
    self == .vertical
      ? AxisSize(length: size.height, breadth: size.width)
      : AxisSize(length: size.width, breadth: size.height)
  }

  package func turn(_ size: AxisSize) -> ListSize {
    self == .vertical
      ? ListSize(width: size.breadth, height: size.length)
      : ListSize(width: size.length, height: size.breadth)
  }

  package func turn(_ rect: ListRect) -> AxisRect {
    self == .vertical
      ? AxisRect(start: rect.y, side: rect.x, length: rect.height, breadth: rect.width)
      : AxisRect(start: rect.x, side: rect.y, length: rect.width, breadth: rect.height)
  }

  package func turn(_ rect: AxisRect) -> ListRect {
    self == .vertical
      ? ListRect(x: rect.side, y: rect.start, width: rect.breadth, height: rect.length)
      : ListRect(x: rect.start, y: rect.side, width: rect.length, height: rect.breadth)
  }

  package func turn(_ insets: ListInsets) -> AxisInsets {
    self == .vertical
      ? AxisInsets(start: insets.top, end: insets.bottom, near: insets.leading, far: insets.trailing)
      : AxisInsets(start: insets.leading, end: insets.trailing, near: insets.top, far: insets.bottom)
  }
}

extension ListAxis {
  /// The part of a movement that runs along the list, rightwards or down.
  @inlinable
  package func along(_ movement: ListPoint) -> Double { self == .vertical ? movement.y : movement.x }

  /// The part of a movement that runs across the list, rightwards or down.
  @inlinable
  package func across(_ movement: ListPoint) -> Double { self == .vertical ? movement.x : movement.y }
}
