extension ListInput {
  /// Whether a movement that starts at `point` belongs to a carousel or a row's swipe, and so must not scroll the list.
  ///
  /// - Parameter movement: A distance or a velocity. Only its direction matters.
  package func claimsPan(at point: ListPoint, movement: ListPoint, axis: ListAxis, allowsSwipe: Bool) -> Bool
  {
    axis.isMostlyAcross(movement)
      && canPan(at: point, direction: axis.across(movement), allowsSwipe: allowsSwipe)
  }
}
