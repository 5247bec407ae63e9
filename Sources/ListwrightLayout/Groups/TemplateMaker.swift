/// Expands a group as it was written into a template, for one container.
struct TemplateMaker {
  /// Why a group cannot be laid out at all.
  struct Failure: Error {
    var cause: String
    var fix: String

    static var tooLarge: Failure {
      Failure(
        cause: "The group holds more than 10,000 items and groups, or nests more than 32 deep",
        fix: "Make it smaller: the section repeats it for as long as there are items.")
    }

    static var empty: Failure {
      Failure(cause: "A group has no items", fix: "Give every group at least one.")
    }

    static func size(_ description: String) -> Failure {
      Failure(
        cause: "An item or a group has the size \(description)",
        fix: "Give a size that comes to more than 0 and up to 1,000,000 points.")
    }
  }

  /// An equal part of a group, which replaces an item's own dimension in the group's direction.
  struct EqualShare {
    var direction: Direction
    var size: Double
    /// Whether the group's own size is estimated, so that an estimated item can still be measured.
    var canGrow: Bool
  }

  let supplementaries: [LayoutInput.Supplementary]
  var check: LayoutCheck
  /// The most that a cell's measured breadth may be.
  var breadthLimit: Double = 0
  var template: GroupTemplate = GroupTemplate()

  /// Adds an item or a group whose fractions are of `container`.
  mutating func add(_ item: LayoutItem, in container: AxisSize, share: EqualShare? = nil)
    throws(Failure)
  {
    var metrics: PerDirection<GroupNode.Metrics> = insetsAndMargins(of: item)
    for direction in [Direction.along, .across] {
      let dimension: LayoutDimension = dimensions(of: item)[direction]
      let shared: EqualShare? = share?.direction == direction ? share : nil
      let points: Double = if let shared { shared.size } else { try self.points(dimension, in: container) }
      metrics[direction].size = check.pixels.nearestVisible(points)
      guard dimension.isEstimated, shared?.canGrow ?? true else { continue }
      metrics[direction].isEstimated = true
      (metrics[direction].insetBefore, metrics[direction].insetAfter) = (0, 0)
      template.isEstimated = true
    }
    let index: Int = try addNode(metrics)
    addBadges(item.badges, to: index)
    switch item.content {
    case .cell: template.cells.append(index)
    case .group(let axis, let fill, let spacing, let items):
      template.nodes[index].direction = axis == check.axis ? .along : .across
      template.nodes[index].spacing = checked(spacing)
      try addChildren(items, of: template.nodes[index], fill: fill)
    case .custom(let frames): try addCells(frames.call, in: template.nodes[index].innerSize)
    case .excessive: throw .tooLarge
    }
    template.nodes[index].subtreeEnd = template.nodes.count
  }

  func dimensions(of item: LayoutItem) -> PerDirection<LayoutDimension> {
    PerDirection(horizontal: item.width, vertical: item.height, axis: check.axis)
  }

  func points(_ dimension: LayoutDimension, in container: AxisSize) throws(Failure) -> Double {
    let points: Double = dimension.points(in: check.axis.turn(container))
    guard dimension.value > 0, dimension.value.isValidLength, points.isValidLength else {
      throw .size("\(dimension)")
    }
    return points
  }

  /// An item's insets and margins, with no size yet.
  mutating func insetsAndMargins(of item: LayoutItem) -> PerDirection<GroupNode.Metrics> {
    let insets: ListInsets = item.contentInsets
    return PerDirection(
      horizontal: GroupNode.Metrics(
        size: 0, insetBefore: check.offset(insets.leading), insetAfter: check.offset(insets.trailing),
        marginBefore: checked(item.edges.leading), marginAfter: checked(item.edges.trailing)),
      vertical: GroupNode.Metrics(
        size: 0, insetBefore: check.offset(insets.top), insetAfter: check.offset(insets.bottom),
        marginBefore: checked(item.edges.top), marginAfter: checked(item.edges.bottom)), axis: check.axis)
  }

  mutating func addNode(_ metrics: PerDirection<GroupNode.Metrics>) throws(Failure) -> Int {
    let index: Int = template.nodes.count
    guard index <= LayoutLimit.groupSize else { throw .tooLarge }
    template.nodes.append(
      GroupNode(
        metrics: metrics, firstItem: template.cells.count, subtreeEnd: index + 1, breadthLimit: breadthLimit))
    return index
  }

  private mutating func checked(_ spacing: LayoutSpacing) -> LayoutSpacing {
    let points: Double = check.spacing(spacing.minimum)
    return spacing.isFlexible ? .flexible(points) : .fixed(points)
  }

  private mutating func addBadges(_ badges: [LayoutItem.Badge], to node: Int) {
    let item: Int = template.cells.count
    for badge in badges {
      guard let kindIndex = supplementaries.firstIndex(where: { $0.kind == badge.kind }) else { continue }
      let badgesOfSameItem: some Sequence<GroupBadge> = template.badges.reversed().lazy.prefix {
        $0.item == item
      }
      if badgesOfSameItem.contains(where: { $0.kindIndex == kindIndex }) {
        check.report(
          "Two badges of the kind \"\(badge.kind)\" belong to one item, so only the first is shown.",
          fix: "Give each badge of an item, and of the groups that start with it, a kind of its own.")
        continue
      }
      template.badges.append(
        GroupBadge(
          kindIndex: kindIndex, node: node, item: item,
          dimensions: check.dimensions(width: badge.width, height: badge.height),
          attachments: check.attachments(badge.anchor, viewAnchor: badge.badgeAnchor)))
    }
  }
}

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
