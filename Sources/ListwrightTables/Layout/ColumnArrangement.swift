/// Where the columns that show are, measured from the table's leading side.
@MainActor
struct ColumnArrangement {
  struct Column {
    let spec: ColumnSpec
    var start: Double = 0
    var width: Double
    /// Whether the width follows the cells, or the spare room. Neither is so once the user has resized the column.
    let isFitted: Bool
    let isFlexible: Bool

    var end: Double { start + width }
  }

  private(set) var columns: [Column]
  /// How many of the columns stay still. They may be fewer than are frozen, so that the rest have room to scroll in.
  let frozenCount: Int
  /// The columns that decide the height of a row that sizes itself.
  let tallColumns: [Int]
  /// The width through which the columns are seen.
  let breadth: Double

  /// The most of that width that frozen columns may cover.
  private static var frozenShare: Double { 0.75 }

  /// - Parameter textScale: The widths that the app has stated grow by this, and those that the user has chosen do not.
  init(_ specs: [ColumnSpec], model: TableModel, breadth: Double, textScale: Double) {
    self.breadth = breadth
    var columns = model.shown(specs).map { stated in
      let spec = textScale > 1 ? stated.widened(by: textScale) : stated
      let chosen = model.settings.widths[spec.id]
      let fitted = spec.isFitted ? model.fittedWidths[spec.id] ?? 0 : 0
      return Column(
        spec: spec, width: chosen ?? spec.widths.clamping(fitted),
        isFitted: chosen == nil && spec.isFitted,
        isFlexible: chosen == nil && !spec.isFitted && spec.widths.lowerBound < spec.widths.upperBound)
    }
    Self.share(breadth.rounded(.down) - columns.reduce(0) { $0 + $1.width }, among: &columns)
    for index in columns.indices.dropFirst() { columns[index].start = columns[index - 1].end }
    self.columns = columns
    frozenCount = columns.prefix { $0.spec.isFrozen && $0.end <= breadth * Self.frozenShare }.count
    tallColumns = columns.indices.filter { $0 == 0 || columns[$0].spec.canBeTall }
  }

  var totalWidth: Double { columns.last?.end ?? 0 }
  var frozenWidth: Double { frozenCount > 0 ? columns[frozenCount - 1].end : 0 }

  func index(of id: String) -> Int? { columns.firstIndex { $0.spec.id == id } }

  /// Where a column's leading side is drawn, with the table scrolled by `offset`.
  func position(of index: Int, at offset: Double) -> Double {
    columns[index].start - (index < frozenCount ? 0 : offset)
  }

  /// The column that is drawn at a position, or else the nearest. There must be one.
  func column(at position: Double, offset: Double) -> Int {
    let place = position < frozenWidth && frozenCount > 0 ? position : position + offset
    return columns.firstIndex { place < $0.end } ?? columns.count - 1
  }

  /// The columns of which some part is in view.
  ///
  /// - Complexity: O(log *n* + *k*), for *k* of *n* columns.
  func visibleColumns(at offset: Double) -> [Int] {
    var (first, last) = (frozenCount, columns.count)
    while first < last {
      let middle = (first + last) / 2
      if columns[middle].end > offset + frozenWidth { last = middle } else { first = middle + 1 }
    }
    return Array(0..<frozenCount) + (first..<columns.count).prefix { columns[$0].start < offset + breadth }
  }

  /// The offset nearest to `offset` at which all of a column shows, or else its leading side.
  func offset(showing index: Int, from offset: Double) -> Double {
    index < frozenCount
      ? offset : min(columns[index].start - frozenWidth, max(offset, columns[index].end - breadth))
  }

  /// Shares out spare width equally, in whole points. What a column cannot take goes to the others.
  private static func share(_ width: Double, among columns: inout [Column]) {
    func room(_ index: Int) -> Double { columns[index].spec.widths.upperBound - columns[index].width }
    let flexible = columns.indices.filter { columns[$0].isFlexible }.sorted { room($0) < room($1) }
    var spare = max(0, width)
    for (rank, index) in flexible.enumerated() {
      let share = min(room(index), (spare / Double(flexible.count - rank)).rounded(.down))
      columns[index].width += share
      spare -= share
    }
  }
}
