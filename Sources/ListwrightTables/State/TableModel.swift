import Foundation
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
  var ownTitles: ListStrings?
  @ObservationIgnored var listStrings: ListStrings?
  var titles: ListStrings { ownTitles ?? listStrings ?? ListStrings() }
  /// It is nil until the app has set it.
  var selectsCells: Bool?
  /// Whether the latest description has `onEdit`.
  @ObservationIgnored var hasEditHandler: Bool = false
  let editing: CellEditing = CellEditing()
  @ObservationIgnored var locale: Locale = .current {
    didSet { if locale != oldValue { notationDidChange() } }
  }
  @ObservationIgnored var timeZone: TimeZone = .current {
    didSet { if timeZone != oldValue { notationDidChange() } }
  }
  /// It is kept for writing values. Its words may be out of date.
  @ObservationIgnored private(set) lazy var notation: Notation = makeNotation()
  /// Whether the app has read or set the settings, which it does in order to save them.
  private(set) var isSaved: Bool = false
  /// The columns that have been copied as blank for want of text.
  private(set) var columnsWithoutText: Set<String> = []
  /// The columns of the latest description.
  @ObservationIgnored var columns: [ColumnSpec] = [] { didSet { visibility = nil } }
  /// A cache of the ids of all the columns and of those that show, so that hiding one takes constant time.
  @ObservationIgnored private var visibility: (all: Set<String>, shown: Set<String>)?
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
    let shown = all.filter { !isHidden($0) }
    return shown.isEmpty ? Array(all.prefix(1)) : shown
  }

  func replace(with next: ColumnSettings) {
    (fittedWidths, visibility) = (next.fitted, nil)
    change { $0 = next }
    setSort(next.sort)
  }

  func makeNotation() -> Notation { Notation(locale: locale, timeZone: timeZone, strings: titles) }

  func noteSaving() {
    if !isSaved { isSaved = true }
  }

  func noteMissingText(inColumn id: String) {
    if !columnsWithoutText.contains(id) { columnsWithoutText.insert(id) }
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
  ///
  /// - Complexity: O(1), after one pass over the columns of each description.
  func setHidden(_ hides: Bool, column id: String) {
    var ids =
      visibility.take() ?? (Set(columns.map(\.id)), Set(columns.filter { !isHidden($0) }.map(\.id)))
    defer { visibility = ids }
    // If every column is hidden the first shows nonetheless, and it stays when another joins it.
    if ids.shown.isEmpty, let first = shown(columns).first?.id {
      ids.shown = [first]
      change { $0.hidden[first] = false }
    }
    guard !hides || ids.shown != [id] else { return }
    if hides { ids.shown.remove(id) } else if ids.all.contains(id) { ids.shown.insert(id) }
    change { $0.hidden[id] = hides }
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

  /// Has the lines lay their cells out again, and every column that fits itself start again, for text of another size.
  func refitAll() {
    fittedWidths = [:]
    revision += 1
  }

  private func notationDidChange() {
    notation = makeNotation()
    revision += 1
  }

  private func isHidden(_ column: ColumnSpec) -> Bool { settings.hidden[column.id] ?? column.isHiddenAtFirst }

  private func change(_ change: (inout ColumnSettings) -> Void) {
    change(&settings)
    revision += 1
  }

  /// The user's order, with each column that it does not name put after the one that the app declares before it.
  private func order(including columns: [ColumnSpec]) -> [String] {
    guard !settings.order.isEmpty else { return columns.map(\.id) }
    let known = Set(settings.order)
    var (leaders, followers) = ([String](), [String: [String]]())
    var lastKnown: String?
    for id in columns.map(\.id) {
      if known.contains(id) {
        lastKnown = id
      } else if let lastKnown {
        followers[lastKnown, default: []].append(id)
      } else {
        leaders.append(id)
      }
    }
    return leaders + settings.order.flatMap { [$0] + (followers[$0] ?? []) }
  }
}
