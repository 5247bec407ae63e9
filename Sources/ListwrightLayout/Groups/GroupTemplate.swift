/// One repeat of a compositional layout's group, from which frames can be computed for any measured sizes.
struct GroupTemplate: Equatable {
  /// Depth first, so the top group comes first and every node comes before its children.
  var nodes: [GroupNode] = []
  /// The node of each cell.
  var cells: [Int] = []
  /// Ascending by item.
  var badges: [GroupBadge] = []
  /// The room in which the top group's flexible edges stretch.
  var room: AxisSize = AxisSize(length: 0, breadth: 0)
  /// Whether any node has an estimated size, so that repeats can differ.
  var isEstimated: Bool = false

  /// The room that a repeat with these `frames` takes in a direction, with its margins.
  func extent(of frames: [AxisRect], _ direction: Direction) -> Double {
    frames[0][size: direction] + nodes[0].metrics[direction].margins
  }

  /// Writes each node's frame, before its insets, for a repeat that has `itemCount` cells.
  func computeFrames(
    into frames: inout [AxisRect], itemCount: Int, pixels: PixelGrid, size: (_ item: Int, Fitting) -> AxisSize
  ) {
    // Children are sized before their parents, because an estimated group takes its size from them.
    for index in nodes.indices.reversed() {
      let node: GroupNode = nodes[index]
      let isPresentCell: Bool = node.subtreeEnd == index + 1 && node.firstItem < itemCount
      let measured: AxisSize? = isPresentCell ? size(node.firstItem, node.fitting) : nil
      func resolve(_ direction: Direction) -> Double {
        guard node.metrics[direction].isEstimated else { return node.metrics[direction].size }
        return measured?[direction]
          ?? childrenExtent(index, direction, frames: frames, itemCount: itemCount).map {
            pixels.covering($0.clampedLength)
          } ?? node.metrics[direction].size
      }
      frames[index] = AxisRect(start: 0, side: 0, length: resolve(.along), breadth: resolve(.across))
    }
    place(.along, frames: &frames)
    place(.across, frames: &frames)
  }

  /// The room that a node's children need, counting only those that have a cell. Nil if none has.
  private func childrenExtent(_ index: Int, _ direction: Direction, frames: [AxisRect], itemCount: Int)
    -> Double?
  {
    let node: GroupNode = nodes[index]
    var filled: Double?
    var child: Int = index + 1
    while child < node.subtreeEnd && nodes[child].firstItem < itemCount {
      let extent: Double = frames[child][size: direction] + nodes[child].metrics[direction].margins
      filled =
        filled.map { node.direction == direction ? $0 + node.spacing.minimum + extent : max($0, extent) }
        ?? extent
      child = nodes[child].subtreeEnd
    }
    return filled
  }

  private func place(_ direction: Direction, frames: inout [AxisRect]) {
    place(0..<nodes.count, direction, from: 0, room: room[direction], spacing: 0, frames: &frames)
    for index in nodes.indices where nodes[index].subtreeEnd > index + 1 {
      let node: GroupNode = nodes[index]
      let box: AxisRect = node.inset(frames[index])
      var child: Int = index + 1
      while child < node.subtreeEnd {
        // In the group's own direction the children are placed in a row. In the other, each is placed alone.
        let end: Int = node.direction == direction ? node.subtreeEnd : nodes[child].subtreeEnd
        place(
          child..<end, direction, from: box[origin: direction], room: box[size: direction],
          spacing: node.spacing, frames: &frames)
        child = end
      }
    }
  }

  /// Places the siblings in a range of nodes one after another, sharing the spare room among what is flexible.
  private func place(
    _ range: Range<Int>, _ direction: Direction, from origin: Double, room: Double, spacing: LayoutSpacing,
    frames: inout [AxisRect]
  ) {
    // The loop counts a spacing after every sibling. These starting values cancel the one after the last.
    var spare: Double = room + spacing.minimum
    var flexibleCount: Int = spacing.isFlexible ? -1 : 0
    var child: Int = range.lowerBound
    while child < range.upperBound {
      let metrics: GroupNode.Metrics = nodes[child].metrics[direction]
      spare -= frames[child][size: direction] + metrics.margins + spacing.minimum
      flexibleCount += metrics.flexibleMargins + (spacing.isFlexible ? 1 : 0)
      child = nodes[child].subtreeEnd
    }
    let share: Double = flexibleCount > 0 ? max(0, spare) / Double(flexibleCount) : 0
    func points(_ spacing: LayoutSpacing) -> Double { spacing.minimum + (spacing.isFlexible ? share : 0) }
    var next: Double = origin
    child = range.lowerBound
    while child < range.upperBound {
      let metrics: GroupNode.Metrics = nodes[child].metrics[direction]
      next += points(metrics.marginBefore)
      frames[child][origin: direction] = next
      next += frames[child][size: direction] + points(metrics.marginAfter) + points(spacing)
      child = nodes[child].subtreeEnd
    }
  }
}
