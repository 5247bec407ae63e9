/// The window through which a host shows the list.
package struct Viewport: Equatable, Sendable {
  /// The top left corner, in the host's content coordinates. As in a UIScrollView, it rests between minus the
  /// top or left inset, and the content size plus the other inset less `size`. It is outside that in a bounce.
  package var offset: ListPoint = .zero
  package var size: ListSize
  /// What bars, the safe area or a keyboard cover. The list's own content insets are not among them.
  package var insets: ListInsets = .zero
  package var scale: Double = 1
  /// How many times its usual size the user has asked text to be.
  package var textScale: Double = 1
  /// How much of the far side the index covers, while the list has one.
  package var indexBreadth: Double = Viewport.usualIndexBreadth
  package var direction: ListDirection = .leftToRight
  /// Whether a finger or the pointer is moving the content or the scrollbar.
  package var isDragging: Bool = false
  /// Whether the content is coasting or bouncing back.
  package var isCoasting: Bool = false
  package var reducesMotion: Bool = false
  package var isOnScreen: Bool = true
  /// Whether only the system looks at the list, to take its picture for the app switcher. The list is then drawn without
  /// animation, and the app's handlers are told that it is off screen.
  package var isInBackground: Bool = false

  package static var usualIndexBreadth: Double { 24 }

  package init(size: ListSize) {
    self.size = size
  }
}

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
