import Foundation

/// Keeps what the user does to a table's columns and cells. Make one for each table, and keep it as long as the screen.
///
/// ```swift
/// let table = TableState<Package>(sortedBy: "Name")
/// let sorted = table.sorted(packages)
/// ```
///
/// Its properties are observable. A column is named by its id, which is its title unless it has been given another.
@MainActor
public final class TableState<Item> {
  /// Called when `sortOrder` has changed. That includes the first description, just before its items are read, if the
  /// table starts out sorted.
  public var onSortChange: (([KeyPathComparator<Item>]) -> Void)?
  let model: TableModel = TableModel()
  /// How each column sorts that can be sorted. It is nil until the first description.
  private var sortings: [String: ColumnSorting<Item>]?
  private let rows: ListQuery<Item> = ListQuery()
  /// Hands the query a new order to sort by off the main actor, if the app has asked for that.
  private var backgroundSort: (([ListOrder<Item>]) -> Void)?
  private var wasReadTooEarly: Bool = false
  private var reportedOrder: [KeyPathComparator<Item>] = []

  /// Creates the state of a table that starts out sorted by a column, or with nil in the order of its items.
  public init(sortedBy column: String? = nil, order: SortOrder = .forward) {
    if let column { model.sort(by: column, isDescending: order == .reverse, isAdded: false) }
    model.onSortChange = { [weak self] in self?.reportOrder() }
  }

  /// The items in the order that the user has chosen. It is short for `query.results(of: items)`.
  ///
  /// The rows of an outline are sorted among their siblings.
  ///
  /// - Complexity: O(log *n*) for each item of a `ListArray` that has changed since the last call.
  public func sorted(_ items: some Sequence<Item>) -> ListArray<Item> { query.results(of: items) }

  /// The query whose order follows the header. Use it to filter or group the table's items too.
  public var query: ListQuery<Item> {
    if sortings == nil { _ = sortOrder }
    return rows
  }

  /// The order that the user has chosen, with the main key first. Read each comparator's `keyPath` and `order` to ask
  /// a database.
  ///
  /// It is empty until a table has been described with this state, since the columns supply the comparators.
  public var sortOrder: [KeyPathComparator<Item>] {
    if sortings == nil { wasReadTooEarly = true }
    return chosenSortings.map(\.comparator)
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

  /// The words of the header's menu and of the errors in cells. Until you set them, they are the list's `strings`.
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
    var (specs, found, taken) = (columns.map(\.spec), [String: ColumnSorting<Item>](), Set<String>())
    for index in specs.indices {
      let id = specs[index].id
      while !taken.insert(specs[index].id).inserted { specs[index].id += " \(index + 1)" }
      if specs[index].id != id {
        specs[index].faults.append(
          ListDiagnostic(
            cause: "Two columns have the id \"\(id)\", so the later one is called \"\(specs[index].id)\".",
            fix: "Give one of them another title, or an id of its own."))
      }
      found[specs[index].id] = columns[index].sorting
    }
    (sortings, model.columns, model.hasEditHandler) = (found, specs, false)
    if wasReadTooEarly {
      wasReadTooEarly = false
      // A description's reads are watched only once it has returned, so a change made now would go unnoticed.
      Task { [model] in if !model.sortKeys.isEmpty { model.announceSort() } }
    }
    reportOrder()
    return specs
  }

  private var chosenSortings: [ColumnSorting<Item>] {
    model.sortKeys.compactMap { key in sortings?[key.column].map { key.isDescending ? $0.reversed : $0 } }
  }

  private func reportOrder() {
    guard sortings != nil, sortOrder != reportedOrder else { return }
    reportedOrder = sortOrder
    let order = chosenSortings.map(\.order)
    if let backgroundSort { backgroundSort(order) } else { rows.order = order }
    onSortChange?(reportedOrder)
  }
}

extension TableState where Item: Sendable {
  /// Whether a new order is sorted off the main actor. The header then changes at once, and the rows keep their old
  /// order while `query.isWorking` is true.
  public var sortsInBackground: Bool {
    get { backgroundSort != nil }
    set { backgroundSort = newValue ? { [rows] in rows.sortInBackground($0) } : nil }
  }
}
