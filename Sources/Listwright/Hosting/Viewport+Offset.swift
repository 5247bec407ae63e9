extension Viewport {
  /// Whether the offset was set by the app at the same time as the insets changed.
  ///
  /// The engine ignores a change of offset that comes with a change of insets, since a scroll view moves by itself
  /// then: it follows its start inset, and it clamps. This is true if neither of those explains the offset.
  package func hasOffsetSetWithInsets(since last: Viewport, contentSize: ListSize, axis: ListAxis) -> Bool {
    guard size == last.size, direction == last.direction, insets != last.insets, !isDragging, !isCoasting
    else { return false }
    let (covered, old, new) = (coveredEnds(along: axis), axis.along(last.offset), axis.along(offset))
    let furthest = axis.turn(contentSize).length + covered.far - axis.turn(size).length
    let range = -covered.near...max(-covered.near, furthest)
    let followed = old + last.coveredEnds(along: axis).near - covered.near
    // A scroll view rounds its offset to pixels, which are no larger than points.
    return [old, range.clamping(old), range.clamping(followed)].allSatisfy { abs($0 - new) > 1 }
  }

  /// The insets at the top or left, and at the bottom or right.
  private func coveredEnds(along axis: ListAxis) -> (near: Double, far: Double) {
    if axis == .vertical { return (insets.top, insets.bottom) }
    return direction == .rightToLeft ? (insets.trailing, insets.leading) : (insets.leading, insets.trailing)
  }
}
