extension ListAxis {
  /// The part of a movement that runs along the list, rightwards or down.
  package func along(_ movement: ListPoint) -> Double { self == .vertical ? movement.y : movement.x }

  /// The part of a movement that runs across the list, rightwards or down.
  package func across(_ movement: ListPoint) -> Double { self == .vertical ? movement.x : movement.y }

  /// Whether a movement goes further across the list than along it. An exact diagonal counts as along it.
  func isMostlyAcross(_ movement: ListPoint) -> Bool { abs(across(movement)) > abs(along(movement)) }
}
