extension TemplateMaker {
  /// Adds a group's children, as many as its fill asks for.
  mutating func addChildren(_ items: [LayoutItem], of group: GroupNode, fill: GroupFill) throws(Failure) {
    guard !items.isEmpty, let direction = group.direction else { throw .empty }
    let isEstimated: Bool = group.metrics[direction].isEstimated
    let count: Int =
      switch fill {
      case .toFit: isEstimated ? items.count : try countThatFits(of: items, in: group, direction)
      case .equally(let count), .repeating(let count): count
      }
    guard count > 0 else { throw .empty }
    guard count <= LayoutLimit.groupSize else { throw .tooLarge }
    var container: AxisSize = group.innerSize
    container[direction] = max(0, container[direction] - group.spacing.minimum * Double(count - 1))
    let share: EqualShare? =
      fill == .equally(count)
      ? EqualShare(direction: direction, size: container[direction] / Double(count), canGrow: isEstimated)
      : nil
    for child in 0..<count { try add(items[child % items.count], in: container, share: share) }
  }

  /// Adds the cells of a custom group.
  mutating func addCells(_ makeFrames: (ListSize) -> [ListRect], in size: AxisSize) throws(Failure) {
    // `makeFrames` is not called while the group has no room, since it would return bad sizes through no
    // fault of the app's.
    let hasRoom: Bool = min(size.length, size.breadth) > 0
    let frames: [AxisRect] = hasRoom ? makeFrames(check.axis.turn(size)).map(check.axis.turn) : [.zero]
    guard !frames.isEmpty else { throw .empty }
    for frame in frames {
      func metrics(_ direction: Direction) throws(Failure) -> GroupNode.Metrics {
        let size: Double = frame[size: direction]
        guard size.isValidLength, size > 0 || !hasRoom else { throw .size("\(size)") }
        return GroupNode.Metrics(
          size: check.pixels.nearestVisible(size),
          marginBefore: .fixed(check.offset(frame[origin: direction])))
      }
      template.cells.append(try addNode(PerDirection(along: metrics(.along), across: metrics(.across))))
    }
  }

  /// How many of `items`, taken in turn, fit in a group once the spacing between them is taken off.
  private mutating func countThatFits(of items: [LayoutItem], in group: GroupNode, _ direction: Direction)
    throws(Failure) -> Int
  {
    let room: AxisSize = group.innerSize
    let pixel: Double = check.pixels.points(1)
    // Items may overfill the group by half a pixel, which rounding removes.
    let fitTolerance: Double = pixel / 2
    var fixed: Double = 0
    var fractions: Double = 0
    for count in 0...LayoutLimit.groupSize {
      let item: LayoutItem = items[count % items.count]
      let dimension: LayoutDimension = dimensions(of: item)[direction]
      let points: Double = try points(dimension, in: room)
      let isWidth: Bool = (direction == .along) == (check.axis == .horizontal)
      if dimension == (isWidth ? .fractionalWidth(dimension.value) : .fractionalHeight(dimension.value)) {
        fractions += dimension.value
      } else {
        fixed += max(points, pixel)
      }
      fixed += insetsAndMargins(of: item)[direction].margins
      let shared: Double = room[direction] - group.spacing.minimum * Double(count)
      if shared <= 0 || fixed + fractions * shared > shared + fitTolerance { return max(1, count) }
    }
    throw .tooLarge
  }
}
