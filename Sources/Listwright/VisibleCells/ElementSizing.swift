/// What is known of an element's own size. While the element has a cell, this is the truth, and what its section's
/// geometry holds is a copy. Only `CellMeasurer` changes it.
struct ElementSizing {
  /// The length that the geometry was given.
  var length: Double = 0
  /// Whether the element takes no room, along the list or across it.
  var isEmpty: Bool = false
  /// What the layout asked for when the size was last recorded. It is nil if the size must be recorded again.
  var recordedFitting: Fitting?
  /// What the cell was last measured against, and its answer. It is nil if the cell's content is new.
  var measurement: (fitting: Fitting, size: AxisSize)?
  /// The breadth that the cell would like, if it has been asked since its content or its size changed.
  var naturalBreadth: Double?
  /// Whether the cell has said that its answer is out of date.
  var isInvalid: Bool = false
  /// How many times in a row the cell has said so from inside a pass, with nothing else changed.
  var consecutiveSelfInvalidations: Int = 0
}
