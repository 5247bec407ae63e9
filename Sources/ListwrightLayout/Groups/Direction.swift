/// Along the list's scroll axis, or across it. The same code lays out groups in both directions.
enum Direction {
  case along, across
}

/// A value for each direction.
struct PerDirection<Value> {
  var along: Value
  var across: Value

  init(along: Value, across: Value) {
    self.along = along
    self.across = across
  }

  /// Converts a pair of values for the screen's width and height to a pair along and across `axis`.
  init(horizontal: Value, vertical: Value, axis: ListAxis) {
    (along, across) = axis == .vertical ? (vertical, horizontal) : (horizontal, vertical)
  }

  subscript(direction: Direction) -> Value {
    get { direction == .along ? along : across }
    set { if direction == .along { along = newValue } else { across = newValue } }
  }
}

extension PerDirection: Equatable where Value: Equatable {}

extension AxisSize {
  subscript(direction: Direction) -> Double {
    get { direction == .along ? length : breadth }
    set { if direction == .along { length = newValue } else { breadth = newValue } }
  }
}

extension AxisRect {
  subscript(origin direction: Direction) -> Double {
    get { direction == .along ? start : side }
    set { if direction == .along { start = newValue } else { side = newValue } }
  }

  subscript(size direction: Direction) -> Double {
    get { direction == .along ? length : breadth }
    set { if direction == .along { length = newValue } else { breadth = newValue } }
  }
}
