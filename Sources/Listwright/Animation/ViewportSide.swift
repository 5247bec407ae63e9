/// One of the four sides of the viewport. `before` and `after` lie along the list, and `near` and `far` across it.
enum ViewportSide: Hashable {
  case before, after, near, far

  /// The side on which a frame outside `bounds` lies.
  init(of frame: AxisRect, from bounds: AxisRect) {
    if frame.overlapsAlong(bounds) && !frame.overlapsAcross(bounds) {
      self = frame.crossMid < bounds.crossMid ? .near : .far
    } else {
      self = frame.mainMid < bounds.mainMid ? .before : .after
    }
  }

  /// The gap between `edges` and a frame on this side. It is negative if the frame is not wholly beyond `edges`.
  func distance(of frame: AxisRect, beyond edges: AxisRect) -> Double {
    switch self {
    case .before: edges.start - frame.end
    case .after: frame.start - edges.end
    case .near: edges.side - frame.farSide
    case .far: frame.side - edges.farSide
    }
  }

  /// The size of `rect` in the direction of this side.
  func extent(of rect: AxisRect) -> Double {
    self == .before || self == .after ? rect.length : rect.breadth
  }

  /// `frame`, moved towards this side.
  func pushing(_ frame: AxisRect, by distance: Double) -> AxisRect {
    switch self {
    case .before: frame.moved(along: -distance)
    case .after: frame.moved(along: distance)
    case .near: frame.moved(along: 0, across: -distance)
    case .far: frame.moved(along: 0, across: distance)
    }
  }
}
