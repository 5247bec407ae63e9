/// What the user can do to one column, whether by pointer, by key or from its menu.
@MainActor
struct ColumnCommands {
  let table: TableLayout
  let id: String

  /// The points by which a key or a menu entry changes a width.
  private static var widthStep: Double { 20 }

  private var model: TableModel { table.model }
  private var isSortable: Bool { table.specs.contains { $0.id == id && $0.isSortable } }
  var width: Double? { table.arrangement.index(of: id).map { table.arrangement.columns[$0].width } }

  /// Sorts as a click does: by this column, and the other way round if the table is sorted by it already.
  func sort(isAdded: Bool) {
    guard isSortable else { return }
    let current = model.sortKeys.prefix(isAdded ? .max : 1).first { $0.column == id }
    model.sort(by: id, isDescending: current?.isDescending == false, isAdded: isAdded)
  }

  /// The flexible columns before this one keep their widths from now on, so that only this one's trailing edge moves.
  func resize(to width: Double) {
    let earlier = table.arrangement.columns.prefix { $0.spec.id != id }.filter(\.isFlexible)
    model.setWidths(Dictionary(earlier.map { ($0.spec.id, $0.width) } + [(id, width)]) { $1 })
  }

  func resize(bySteps steps: Int) {
    if let width { resize(to: width + Double(steps) * Self.widthStep) }
  }

  @RowActionBuilder var menu: [RowAction] {
    let (titles, shown) = (model.titles, Set(table.arrangement.columns.map(\.spec.id)))
    if isSortable {
      [false, true].map { isDescending in
        RowAction(
          isDescending ? titles.descending : titles.ascending,
          isChecked: model.sortKeys.contains(ColumnSettings.SortKey(column: id, isDescending: isDescending))
        ) { model.sort(by: id, isDescending: isDescending, isAdded: false) }
      }
      RowAction.separator
    }
    [-1, 1].map { step in
      RowAction(
        step < 0 ? titles.moveEarlier : titles.moveLater, isEnabled: model.neighbor(of: id, step: step) != nil
      ) {
        model.move(id, by: step)
      }
    }
    RowAction(titles.wider) { resize(bySteps: 1) }
    RowAction(titles.narrower) { resize(bySteps: -1) }
    RowAction(titles.fit) { table.fit(id) }
    RowAction.separator
    RowAction(titles.hide, isEnabled: shown.count > 1) { model.setHidden(true, column: id) }
    RowAction.submenu(titles.columns) {
      model.ordered(table.specs).map { spec in
        RowAction(
          spec.title.isEmpty ? spec.id : spec.title, isEnabled: shown != [spec.id],
          isChecked: shown.contains(spec.id)
        ) {
          model.setHidden(shown.contains(spec.id), column: spec.id)
        }
      }
    }
    RowAction(titles.reset) {
      var settings = ColumnSettings()
      settings.sort = model.sortKeys
      model.replace(with: settings)
    }
  }
}
