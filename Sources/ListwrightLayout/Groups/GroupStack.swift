/// The positions of a group's repeats, one after another. They are calculated from the size of an unmeasured
/// repeat, and only the differences that measuring makes are stored.
struct GroupStack {
  let count: Int
  /// The room that an unmeasured, full repeat takes.
  private let extent: Double
  private let spacing: Double
  private let pixels: PixelGrid
  /// The pixels by which each repeat is larger than `extent`. They may be negative.
  private var surplus: SparseSums

  init(count: Int, extent: Double, spacing: Double, pixels: PixelGrid) {
    self.count = count
    self.extent = extent
    self.spacing = spacing
    self.pixels = pixels
    surplus = SparseSums(count: count)
  }

  var length: Double { count == 0 ? 0 : max(0, start(of: count) - spacing) }

  func start(of group: Int) -> Double { start(of: group, surplus: surplus.sum(before: group)) }

  func extent(of group: Int) -> Double { extent + pixels.points(surplus[group]) }

  /// The last repeat that starts before a position, or else the first.
  func group(before position: Double) -> Int {
    surplus.lastIndex { start(of: $0, surplus: $1) < position }.index
  }

  mutating func setExtent(_ extent: Double, of group: Int) {
    surplus[group] = pixels.pixelCount(extent - self.extent)
  }

  /// Copies the extents of the repeats that survived an update, replacing all that have been set.
  mutating func copyMeasurements(from old: GroupStack, surviving: [SurvivingRun]) {
    surplus = old.surplus.reindexed(by: surviving, count: count)
  }

  private func start(of group: Int, surplus: Int) -> Double {
    Double(group) * (extent + spacing) + pixels.points(surplus)
  }
}

extension SurvivingRun {
  /// The groups of `size` items that lie wholly inside this run, both before the update and after it.
  func wholeGroups(of size: Int) -> SurvivingRun? {
    let first: Int = (new + size - 1) / size
    let end: Int = (new + count) / size
    guard (old - new).isMultiple(of: size), first < end else { return nil }
    return SurvivingRun(old: first + (old - new) / size, new: first, count: end - first)
  }
}
