import Observation

/// The part of a table's state that does not depend on the item type.
///
/// Cells observe `revision`, and the app's description observes only `sortKeys`. So resizing a column neither
/// describes the list again nor sorts it.
@MainActor @Observable
final class TableModel {
  /// It grows with every change to how the columns are drawn.
  private(set) var revision: Int = 0
  private(set) var sortKeys: [ColumnSettings.SortKey] = []
  /// Everything but the sort. Settings of columns that the table does not have now are kept, in case they come back.
  private(set) var settings: ColumnSettings = ColumnSettings()
  var titles: TableTitles = TableTitles()
  /// The columns of the latest description.
  @ObservationIgnored var columns: [ColumnSpec] = []
  /// The width that the widest cell so far needs, for each column that is being fitted.
  @ObservationIgnored private(set) var fittedWidths: [String: Double] = [:]
  @ObservationIgnored var onSortChange: () -> Void = {}

  /// All of some columns in the user's order, with the frozen ones first.
  func ordered(_ columns: [ColumnSpec]) -> [ColumnSpec] {
    let byID = Dictionary(columns.map { ($0.id, $0) }) { first, _ in first }
    let all = order(including: columns).compactMap { byID[$0] }
    return all.filter(\.isFrozen) + all.filter { !$0.isFrozen }
  }

  /// Those of some columns that show, in order. If the settings would hide them all, the first shows.
  func shown(_ columns: [ColumnSpec]) -> [ColumnSpec] {
    let all = ordered(columns)
    let shown = all.filter { !(settings.hidden[$0.id] ?? $0.isHiddenAtFirst) }
    return shown.isEmpty ? Array(all.prefix(1)) : shown
  }

  func replace(with next: ColumnSettings) {
    fittedWidths = next.fitted
    change { $0 = next }
    setSort(next.sort)
  }

  func setSort(_ keys: [ColumnSettings.SortKey]) {
    guard keys != sortKeys else { return }
    sortKeys = keys
    revision += 1
    onSortChange()
  }

  /// Sorts by a column alone, or with `isAdded` after the keys that there are. A key that there is keeps its rank then.
  func sort(by id: String, isDescending: Bool, isAdded: Bool) {
    let key = ColumnSettings.SortKey(column: id, isDescending: isDescending)
    let others = isAdded ? sortKeys.map { $0.column == id ? key : $0 } : []
    setSort(others.contains(key) ? others : others + [key])
  }

  /// Tells those who have read the sort keys to read them again.
  func announceSort() { withMutation(keyPath: \.sortKeys) {} }

  func setWidths(_ widths: [String: Double]) {
    change { $0.widths.merge(widths.mapValues(ColumnSpec.usableWidth)) { $1 } }
  }

  /// The last column that shows cannot be hidden.
  func setHidden(_ isHidden: Bool, column id: String) {
    guard !isHidden || shown(columns).map(\.id) != [id] else { return }
    let first = shown(columns).first?.id
    change { settings in
      // The first may be showing only because every column is hidden.
      if let first, settings.hidden[first] != nil { settings.hidden[first] = false }
      settings.hidden[id] = isHidden
    }
  }

  /// Moves a column past its neighbour among those that show. `step` is 1 or -1.
  func move(_ id: String, by step: Int) {
    guard let other = neighbor(of: id, step: step) else { return }
    var order = order(including: columns).filter { $0 != id }
    order.insert(id, at: (order.firstIndex(of: other) ?? 0) + (step > 0 ? 1 : 0))
    change { $0.order = order }
  }

  /// The column that another could change places with. A frozen one stays among the frozen.
  func neighbor(of id: String, step: Int) -> String? {
    let shown = shown(columns)
    guard let index = shown.firstIndex(where: { $0.id == id }), shown.indices.contains(index + step),
      shown[index + step].isFrozen == shown[index].isFrozen
    else { return nil }
    return shown[index + step].id
  }

  func growFittedWidth(of id: String, to width: Double) {
    guard width > fittedWidths[id] ?? 0 else { return }
    fittedWidths[id] = ColumnSpec.usableWidth(width)
    revision += 1
  }

  /// Has a column that fits itself start again from the cells that are in view.
  func refit(_ id: String) {
    fittedWidths[id] = nil
    change { $0.widths[id] = nil }
  }

  private func change(_ change: (inout ColumnSettings) -> Void) {
    change(&settings)
    revision += 1
  }

  /// The user's order, with each column that it does not name put after the one that the app declares before it.
  private func order(including columns: [ColumnSpec]) -> [String] {
    var order = settings.order
    guard !order.isEmpty else { return columns.map(\.id) }
    let known = Set(order)
    for (index, column) in columns.enumerated() where !known.contains(column.id) {
      let previous = index > 0 ? order.firstIndex(of: columns[index - 1].id) : nil
      order.insert(column.id, at: previous.map { $0 + 1 } ?? 0)
    }
    return order
  }
}
