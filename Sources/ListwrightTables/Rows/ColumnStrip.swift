/// Decides which cells one line of a table has, and where they are. A host's cell for the line only draws `parts`.
///
/// That cell must track observation, which is how it learns that the user has changed the columns.
@MainActor
package final class ColumnStrip {
  /// One cell, with its place measured from the line's leading side. It has the line's whole height.
  package struct Part {
    package let view: any ColumnView
    package let column: String
    package let start: Double
    package let width: Double
    package let isFrozen: Bool
  }

  /// The room on each side of a cell, within its column.
  package static var padding: Double { 8 }
  /// The width of an outline's arrow, and of each level of indentation.
  private static var indentation: Double { 20 }
  /// The room that a check mark takes beside each row in edit mode. The header makes way for it too.
  private static var markWidth: Double { 40 }

  /// The cells in view, and any other that holds the focus, in reading order.
  package private(set) var parts: [Part] = []
  /// Cells that are not frozen must not be drawn before this position.
  package private(set) var frozenEdge: Double = 0
  /// What the line has of the selected range. It is nil in a line that has none of it.
  package private(set) var range: LineRange?
  /// Called when `parts` has changed.
  package var onChange: () -> Void = {}
  /// The column whose title the pointer is holding, or the keys act on.
  var activeColumn: String? {
    didSet { if activeColumn != oldValue { refresh() } }
  }
  private(set) var line: (item: Any?, table: TableLayout)?
  private let cells: ColumnCells
  private var state: CellState?

  package init(host: ColumnHost) { cells = ColumnCells(host: host) }

  var context: CellContext? { cells.context }
  package var offset: Double { state?.sidewaysOffset ?? 0 }
  package var cutOffNotice: String? { line?.table.cutOffNotice }
  /// Where the first column starts.
  var origin: Double { state?.isEditing == true && line?.item == nil ? Self.markWidth : 0 }

  package func connect(to context: CellContext) {
    cells.context = context
    cells.onObservedChange = { [weak self] in
      self?.layOut()
      self?.context?.invalidateSize()
    }
  }

  package func show(_ content: some TableLine) {
    let (item, table) = content.source
    if table !== line?.table { table.add(self) }
    line = (item, table)
    if let state { table.useBreadthIfUnknown(state.targetSize.width) }
    // Reading the arrangement here has the list configure the line again when that changes.
    _ = table.arrangement
    for fault in item == nil ? table.faults : [] { context?.report(fault) }
    refresh()
  }

  package func update(for next: CellState) {
    line?.table.useBreadthIfUnknown(next.targetSize.width, replacing: state?.targetSize.width)
    state = next
    layOut()
  }

  package func prepareForReuse() {
    (line, state, range) = (nil, nil, nil)
    if cells.hasEditor { cells.releaseAll { $0.kind == .editor } }
    cells.prepareForReuse()
  }

  /// The height that the line needs. Columns out of view count too, so that scrolling sideways changes no height.
  package func height(estimate: Double) -> Double {
    guard let arrangement = line?.table.arrangement else { return estimate }
    defer { layOut() }
    return arrangement.tallColumns.prefix(line?.item == nil ? 1 : .max).compactMap { index in
      let column = arrangement.columns[index]
      let width = max(1, column.width - 2 * Self.padding - indent(in: column.spec))
      return slot(for: column.spec)?.view.height(forWidth: width, estimate: estimate)
    }.max() ?? estimate
  }

  /// The width that the line's cell needs its column to have, or nil if it has none there.
  func neededWidth(ofColumn id: String, in table: TableLayout) -> Double? {
    guard table === line?.table, let view = cells.slots[ColumnCells.Key(column: id)]?.view,
      let spec = table.specs.first(where: { $0.id == id })
    else { return nil }
    return neededWidth(of: view, in: spec)
  }

  private func neededWidth(of view: any ColumnView, in spec: ColumnSpec) -> Double {
    min(
      (view.naturalWidth + 2 * Self.padding + indent(in: spec)).rounded(.up),
      ColumnSpec.widthLimits.upperBound)
  }

  private func refresh() {
    cells.lineDidChange()
    layOut()
  }

  private func layOut() {
    guard let state, let table = line?.table else { return }
    // Fitting a column moves those after it.
    for column in table.arrangement.visibleColumns(at: offset).map({ table.arrangement.columns[$0] })
    where column.isFitted {
      guard let view = slot(for: column.spec)?.view else { continue }
      table.model.growFittedWidth(
        of: column.spec.id, to: min(neededWidth(of: view, in: column.spec), column.spec.widths.upperBound))
    }
    let arrangement = table.arrangement
    range = state.cursorRole.flatMap { role in
      line?.item.map { LineRange(role, of: $0, in: table, offset: offset) }
    }
    let needed = neededColumns(of: arrangement)
    let ids = Set(needed.map { arrangement.columns[$0].spec.id })
    cells.releaseAll { !ids.contains($0.column) }
    parts.removeAll(keepingCapacity: true)
    for index in needed { place(column: index, of: arrangement, state: state) }
    frozenEdge = origin + arrangement.frozenWidth
    onChange()
  }

  /// The columns in view, and the one whose cell holds the focus. Without that cell, the keys that are meant for a
  /// field would act on the list's rows.
  private func neededColumns(of arrangement: ColumnArrangement) -> [Int] {
    let visible = arrangement.visibleColumns(at: offset)
    guard let id = range?.editor?.column ?? cells.slots.first(where: \.value.view.holdsFocus)?.key.column,
      let focused = arrangement.index(of: id), !visible.contains(focused)
    else { return visible }
    return (visible + [focused]).sorted()
  }

  private func place(column index: Int, of arrangement: ColumnArrangement, state: CellState) {
    let column = arrangement.columns[index]
    func add(_ slot: ColumnCells.Slot?, from start: Double, to end: Double) {
      guard let slot else { return }
      let width = max(0, end - start)
      slot.cell.update(for: state, size: ListSize(width: width, height: state.targetSize.height))
      if slot.described.map({ $0 == (column.spec.title, index) }) != true {
        slot.described = (column.spec.title, index)
        slot.view.describe(column: column.spec.title, index: index)
      }
      if slot.isSelected != (range?.columns.contains(index) == true) {
        slot.isSelected.toggle()
        slot.view.setSelected(slot.isSelected)
      }
      slot.view.setShowing(true)
      parts.append(
        Part(
          view: slot.view, column: column.spec.id,
          start: origin + arrangement.position(of: index, at: offset) + start,
          width: width, isFrozen: index < arrangement.frozenCount))
    }
    let editorKey = ColumnCells.Key(column: column.spec.id, kind: .editor)
    if let editor = range?.editor, editor.column == column.spec.id {
      cells.releaseAll { $0.column == editor.column && $0 != editorKey }
      return add(cells.slot(editorKey, type: cells.host.editor) { editor }, from: 0, to: column.width)
    }
    if cells.hasEditor { cells.releaseAll { $0 == editorKey } }
    let start = min(Self.padding + indent(in: column.spec), column.width - Self.padding)
    let arrowKey = ColumnCells.Key(column: column.spec.id, kind: .disclosure)
    if let disclosure = disclosure(in: column.spec), disclosure.isBranch {
      add(
        cells.slot(arrowKey, type: cells.host.disclosure) { disclosure },
        from: max(0, start - Self.indentation), to: start)
    } else if cells.slots[arrowKey] != nil {
      cells.releaseAll { $0 == arrowKey }
    }
    add(slot(for: column.spec), from: start, to: column.width - Self.padding)
  }

  private func disclosure(in spec: ColumnSpec) -> ColumnDisclosure? {
    guard let read = spec.disclosure, let line, var disclosure = line.item.flatMap(read) else { return nil }
    disclosure.spokenName =
      disclosure.isExpanded ? line.table.model.titles.collapse : line.table.model.titles.expand
    return disclosure
  }

  private func indent(in spec: ColumnSpec) -> Double {
    disclosure(in: spec).map { Double($0.depth + 1) * Self.indentation } ?? 0
  }

  private func slot(for spec: ColumnSpec) -> ColumnCells.Slot? {
    guard let line else { return nil }
    let key = ColumnCells.Key(column: spec.id)
    guard let item = line.item else {
      return cells.slot(key, type: cells.host.title) {
        ColumnTitle(spec, model: line.table.model, isActive: spec.id == activeColumn)
      }
    }
    let registered =
      spec.usesRegisteredCell ? spec.value?(item).flatMap { context?.registeredCell(for: $0) } : nil
    return (spec.cell ?? registered).flatMap { cells.slot(key, type: $0) { spec.value?(item) ?? item } }
      ?? cells.slot(key, type: cells.host.text) {
        ColumnText(of: item, in: spec, model: line.table.model)
      }
  }
}
