import Foundation

/// Keeps what the user does to a table's columns. Make one for each table, and keep it as long as the screen.
///
/// ```swift
/// let table = TableState<Package>(sortedBy: "Name")
/// let sorted = packages.sorted(using: table.sortOrder)
/// ```
///
/// Its properties are observable. A column is named by its id, which is its title unless it has been given another.
@MainActor
public final class TableState<Item> {
  /// Called when `sortOrder` has changed. That includes the first description, just before its items are read, if the
  /// table starts out sorted.
  public var onSortChange: (([KeyPathComparator<Item>]) -> Void)?
  let model: TableModel = TableModel()
  /// The comparator of each column that can be sorted. It is nil until the first description.
  private var comparators: [String: KeyPathComparator<Item>]?
  private var wasReadTooEarly: Bool = false
  private var reportedOrder: [KeyPathComparator<Item>] = []

  /// Creates the state of a table that starts out sorted by a column, or with nil in the order of its items.
  public init(sortedBy column: String? = nil, order: SortOrder = .forward) {
    if let column { model.sort(by: column, isDescending: order == .reverse, isAdded: false) }
    model.onSortChange = { [weak self] in self?.reportOrder() }
  }

  /// The order that the user has chosen, with the main key first. Pass it to `sorted(using:)`, or read each
  /// comparator's `keyPath` and `order` to ask a database.
  ///
  /// It is empty until a table has been described with this state, since the columns supply the comparators.
  public var sortOrder: [KeyPathComparator<Item>] {
    if comparators == nil { wasReadTooEarly = true }
    return model.sortKeys.compactMap { key in
      guard var comparator = comparators?[key.column] else { return nil }
      if key.isDescending { comparator.order = comparator.order == .forward ? .reverse : .forward }
      return comparator
    }
  }

  /// The columns' order, widths and visibility, and the sort. Store it, and set it again on the next launch.
  ///
  /// A column that the settings do not know follows the one that is declared before it. Settings of a column that the
  /// table does not have are kept, and change nothing. Once this is used, a column without an id gives a diagnostic.
  public var settings: ColumnSettings {
    get {
      model.noteSaving()
      var settings = model.settings
      (settings.sort, settings.fitted) = (model.sortKeys, model.fittedWidths)
      return settings
    }
    set {
      model.noteSaving()
      model.replace(with: newValue)
    }
  }

  /// The ids of the columns that are not hidden, in order.
  public var shownColumns: [String] { model.shown(model.columns).map(\.id) }

  /// The words of the header's menu. Until you set them, they are the list's `strings`.
  public var titles: ListStrings {
    get { model.titles }
    set { model.ownTitles = newValue }
  }

  /// Sorts by one column, or with nil by none.
  public func sort(by column: String?, order: SortOrder = .forward) {
    model.setSort(column.map { [ColumnSettings.SortKey(column: $0, isDescending: order == .reverse)] } ?? [])
  }

  /// Hides or shows a column. The last one that shows stays.
  public func setHidden(_ isHidden: Bool, column: String) { model.setHidden(isHidden, column: column) }

  /// Takes the columns of a new description, and returns them with ids that differ.
  func adopt(_ columns: [ListColumn<Item>]) -> [ColumnSpec] {
    var (specs, found, taken) = (columns.map(\.spec), [String: KeyPathComparator<Item>](), Set<String>())
    for index in specs.indices {
      let id = specs[index].id
      while !taken.insert(specs[index].id).inserted { specs[index].id += " \(index + 1)" }
      if specs[index].id != id {
        specs[index].faults.append(
          ListDiagnostic(
            cause: "Two columns have the id \"\(id)\", so the later one is called \"\(specs[index].id)\".",
            fix: "Give one of them another title, or an id of its own."))
      }
      found[specs[index].id] = columns[index].comparator
    }
    (comparators, model.columns) = (found, specs)
    if wasReadTooEarly {
      wasReadTooEarly = false
      // A description's reads are watched only once it has returned, so a change made now would go unnoticed.
      Task { [model] in if !model.sortKeys.isEmpty { model.announceSort() } }
    }
    reportOrder()
    return specs
  }

  private func reportOrder() {
    guard comparators != nil, sortOrder != reportedOrder else { return }
    reportedOrder = sortOrder
    onSortChange?(reportedOrder)
  }
}
