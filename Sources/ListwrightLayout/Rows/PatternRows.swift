/// Rows whose shapes repeat.
struct PatternRows: RowPlan {
  /// A row of the pattern, and where in the pattern it begins.
  private struct Entry {
    var shape: RowShape
    var firstItem: Int
    var start: Int
  }

  private(set) var rowCount: Int = 0
  private var entries: [Entry] = []
  private var itemsPerRepeat: Int = 0
  /// The pixels that one repeat of the pattern takes, with the spacing after each row.
  private var patternLength: Int = 0

  /// `shapes` must not be empty.
  init(count: Int, shapes: [RowShape], lineSpacing: Int) {
    entries.reserveCapacity(shapes.count)
    for shape in shapes {
      entries.append(Entry(shape: shape, firstItem: itemsPerRepeat, start: patternLength))
      itemsPerRepeat += shape.columns.count
      patternLength += shape.length + lineSpacing
    }
    rowCount = count > 0 ? row(containing: count - 1) + 1 : 0
  }

  func row(containing item: Int) -> Int {
    let offset: Int = item % itemsPerRepeat
    let entry: Int = entries.indices.partitionPoint { entries[$0].firstItem > offset } - 1
    return item / itemsPerRepeat * entries.count + entry
  }

  func firstItem(inRow row: Int) -> Int {
    row / entries.count * itemsPerRepeat + entries[row % entries.count].firstItem
  }

  func shape(ofRow row: Int) -> RowShape { entries[row % entries.count].shape }

  func start(ofRow row: Int) -> Int {
    row / entries.count * patternLength + entries[row % entries.count].start
  }
}
