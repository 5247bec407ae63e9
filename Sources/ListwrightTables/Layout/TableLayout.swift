/// The columns of one description of a table. Its header and all its rows share it.
@MainActor @usableFromInline
package final class TableLayout {
  let specs: [ColumnSpec]
  let model: TableModel
  /// The strips that have shown this description, so that a column can be fitted to all of their cells.
  private var strips: [ObjectIdentifier: () -> ColumnStrip?] = [:]
  private var breadth: Double = 0
  /// How many times its usual size the list's text is. It is nil until the list first lays the table out.
  private var textScale: Double?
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
    let arrangement = ColumnArrangement(specs, model: model, breadth: breadth, textScale: textScale ?? 1)
    cached = (revision, arrangement)
    return arrangement
  }

  /// Takes the width of a row's cell and the size of its text, and returns the width of all the columns.
  func totalWidth(inCellsOf width: Double, textScale scale: Double) -> Double {
    if textScale != scale {
      if textScale != nil { model.refitAll() }
      (textScale, cached) = (scale, nil)
    }
    (breadth, isBreadthFromList) = (width, true)
    return arrangement.totalWidth
  }

  /// Takes the width of a cell in a list that has not given one, as a collection view does not.
  ///
  /// - Parameter old: The width that the cell had. If that was in use, the new one replaces it.
  func useBreadthIfUnknown(_ width: Double, replacing old: Double? = nil) {
    if breadth == 0 || (!isBreadthFromList && breadth == old) { breadth = width }
  }

  /// The mistakes in the columns. The header reports them, and is configured again when there are more.
  var faults: [ListDiagnostic] {
    var faults = specs.flatMap(\.faults) + specs.compactMap { $0.field?.traits.fault?(model.notation) }
    for spec in specs where model.columnsWithoutText.contains(spec.id) {
      faults.append(
        ListDiagnostic(
          cause:
            "The value in the column \"\(spec.title)\" has no text of its own, so it is copied as blank.",
          fix: "Give the column a text: closure that says what to copy."))
    }
    if model.isSaved, let unnamed = specs.first(where: { !$0.hasOwnID }) {
      faults.append(
        ListDiagnostic(
          cause:
            "The column \"\(unnamed.title)\" has no id, so its settings are saved under its title, and a translation would lose them.",
          fix:
            "Give every column an id with id(_:). To keep the settings saved so far, use its present title."))
    }
    return faults
  }

  /// Says how many columns do not fit, if some do not and the list cannot scroll sideways to them.
  var cutOffNotice: String? {
    guard !isBreadthFromList, breadth > 0 else { return nil }
    let count = arrangement.columns.count { $0.end - ColumnStrip.padding > breadth }
    return count > 0 ? "\(model.titles.cutOff): \(count)" : nil
  }

  /// An item's values in the columns that show, as the clipboard takes them.
  func copiedLine(for item: Any) -> String {
    TabSeparated.line(copiedFields(of: item, in: arrangement.columns.map(\.spec)))
  }

  func copiedFields(of item: Any, in columns: [ColumnSpec]) -> [TabSeparated.Field] {
    columns.map { spec in
      let text = spec.copiedText(of: item, in: model)
      if text == nil { model.noteMissingText(inColumn: spec.id) }
      return TabSeparated.Field(text: text ?? "", isFromNumber: spec.isNumeric)
    }
  }

  func add(_ strip: ColumnStrip) { strips[ObjectIdentifier(strip)] = { [weak strip] in strip } }

  /// Makes a column as wide as its cells that are in and near the viewport need.
  func fit(_ id: String) {
    guard specs.first(where: { $0.id == id })?.isFitted == false else { return model.refit(id) }
    let widths = strips.values.compactMap { $0()?.neededWidth(ofColumn: id, in: self) }
    if let widest = widths.max() { model.setWidths([id: widest]) }
  }
}
