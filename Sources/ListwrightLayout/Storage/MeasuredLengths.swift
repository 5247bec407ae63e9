/// A sparse array of lengths in pixels. It is cheap when there are very many indices and few have a length.
struct MeasuredLengths {
  /// Each value is the length plus one, so that zero can mean that there is no length.
  private var values: SparseSums

  init(count: Int) {
    values = SparseSums(count: count)
  }

  var isEmpty: Bool { values.total == 0 }

  subscript(index: Int) -> Int? {
    get {
      let value: Int = values[index]
      return value == 0 ? nil : value - 1
    }
    set { values[index] = newValue.map { $0 + 1 } ?? 0 }
  }

  /// The first index from `index` on that has a length, or else the count. O(log n).
  func next(from index: Int) -> Int {
    if index < values.count && values[index] != 0 { return index }
    let before: Int = values.sum(before: index)
    return before == values.total ? values.count : values.lastIndex { $1 <= before }.index
  }

  /// Calls `body`, in order, with each index that has a length.
  func forEachLength(_ body: (_ index: Int, _ length: Int) -> Void) {
    values.forEachValue { body($0, $1 - 1) }
  }

  /// Takes the lengths of the items that survived an update, converting them if the scale has changed.
  mutating func copyMeasurements(
    from old: MeasuredLengths, surviving: [SurvivingRun], oldPixels: PixelGrid, pixels: PixelGrid
  ) {
    guard oldPixels != pixels else {
      values = old.values.reindexed(by: surviving, count: values.count)
      return
    }
    old.values.forEachValue(surviving: surviving, count: values.count) { _, index, value in
      self[index] = pixels.pixelCount(measured: oldPixels.points(value - 1))
    }
  }
}
