// The poses of the elements that have cells and are not drawn.
extension TransitionAnimator {
  /// Has an element forget how it was drawn. If it comes into view, it does so as one that had no cell would.
  static func setAside(_ element: VisibleElement) {
    let phase = ElementAnimation.Phase.arriving(from: element.key.owner)
    if element.isDrawn {
      element.sizing.ready?.size = element.animation.wholeSize
      element.animation = ElementAnimation(phase: phase)
    } else {
      element.animation.phase = phase
    }
    let frame = element.layout.frame
    element.animation.restingPose.frame = frame
    element.animation.wholeSize = element.sizing.ready?.size ?? frame.size
  }

  /// Gives elements that have been set aside their own sizes, and has them make room for each other, outside `bounds`. The
  /// layout may still have them at their estimates.
  ///
  /// - Parameter elements: They are in reading order.
  static func arrange(_ elements: [VisibleElement], around bounds: AxisRect) {
    var (before, after) = (LineGrowth(listBreadth: bounds.breadth), LineGrowth(listBreadth: bounds.breadth))
    func arrange(_ element: VisibleElement, by growth: inout LineGrowth, on side: ViewportSide) {
      let (old, size) = (element.layout.frame, element.animation.wholeSize)
      guard element.layout.layer != .background, growth.isGrowing || size != old.size else { return }
      if side.isAlong && element.layout.layer.takesRoom {
        growth.move(to: old)
        growth.add(size.length, for: old)
      }
      var frame = AxisRect(start: old.start, side: old.side, length: size.length, breadth: size.breadth)
      // A frame of no size would count as showing if it lay on the viewport's leading edge.
      switch side {
      case .before:
        frame.start = min(
          old.end - growth.distance - size.length, bounds.start - max(size.length, Tolerance.visible))
      case .after: frame.start = max(old.start + growth.distance, bounds.end)
      case .near: frame.side = min(old.farSide - size.breadth, bounds.side - Tolerance.visible)
      case .far: break
      }
      element.animation.restingPose.frame = frame
    }
    for element in elements.reversed() where ViewportSide(of: element.layout.frame, from: bounds) == .before {
      arrange(element, by: &before, on: .before)
    }
    for element in elements {
      let side = ViewportSide(of: element.layout.frame, from: bounds)
      if side != .before { arrange(element, by: &after, on: side) }
    }
  }
}
