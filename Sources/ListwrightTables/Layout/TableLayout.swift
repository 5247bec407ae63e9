/// The columns of one description of a table. Its header and all its rows share it.
@MainActor @usableFromInline
package final class TableLayout {
  let specs: [ColumnSpec]
  let model: TableModel
  /// The strips that have shown this description, so that a column can be fitted to all of their cells.
  private var strips: [ObjectIdentifier: () -> ColumnStrip?] = [:]
  private var breadth: Double = 0
  private var isBreadthFromList: Bool = false
  private var cached: (revision: Int, arrangement: ColumnArrangement)?

  init(_ specs: [ColumnSpec], model: TableModel) {
    self.specs = specs
    self.model = model
  }

  var arrangement: ColumnArrangement {
    let revision = model.revision
    if let cached, cached.revision == revision, cached.arrangement.breadth == breadth {
      return cached.arrangement
    }
    let arrangement = ColumnArrangement(specs, model: model, breadth: breadth)
    cached = (revision, arrangement)
    return arrangement
  }

  /// Takes the width of a row's cell, and returns that of all the columns.
  func totalWidth(inCellsOf width: Double) -> Double {
    (breadth, isBreadthFromList) = (width, true)
    return arrangement.totalWidth
  }

  /// Takes the width of a cell in a list that has not given one, as a collection view does not.
  ///
  /// - Parameter old: The width that the cell had. If that was in use, the new one replaces it.
  func useBreadthIfUnknown(_ width: Double, replacing old: Double? = nil) {
    if breadth == 0 || (!isBreadthFromList && breadth == old) { breadth = width }
  }

  func add(_ strip: ColumnStrip) { strips[ObjectIdentifier(strip)] = { [weak strip] in strip } }

  /// Makes a column as wide as its cells that are in and near the viewport need.
  func fit(_ id: String) {
    guard specs.first(where: { $0.id == id })?.isFitted == false else { return model.refit(id) }
    let widths = strips.values.compactMap { $0()?.neededWidth(ofColumn: id, in: self) }
    if let widest = widths.max() { model.setWidths([id: widest]) }
  }
}
