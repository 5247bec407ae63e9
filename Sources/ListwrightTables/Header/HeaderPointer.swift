/// Turns the pointer or a finger on a table's header into sorting, resizing and reordering.
///
/// Positions are measured from the header's leading side.
@MainActor
package final class HeaderPointer {
  private enum Phase {
    case pressed, moving
    case resizing(firstWidth: Double)
  }

  private let strip: ColumnStrip
  private var drag: (column: String, start: Double, phase: Phase, original: ColumnSettings)?

  /// How far a press moves before it is a drag.
  private static var dragDistance: Double { 6 }
  /// How far the table scrolls each time that a column is moved while it is held beyond a side.
  private static var edgeStep: Double { 24 }

  package init(_ strip: ColumnStrip) { self.strip = strip }

  /// The positions of the trailing edges of the columns in view, where a host draws lines.
  package var edges: [Double] {
    guard let arrangement = strip.line?.table.arrangement else { return [] }
    return arrangement.visibleColumns(at: strip.offset).map { span(of: $0, in: arrangement).upperBound }
  }

  /// The column whose trailing edge is near a position. A finger need not be as near as a pointer.
  package func column(withEdgeAt position: Double, isTouch: Bool) -> String? {
    guard let arrangement = strip.line?.table.arrangement else { return nil }
    let distances = zip(arrangement.visibleColumns(at: strip.offset), edges).map {
      (index: $0, distance: abs($1 - position))
    }
    guard let nearest = distances.min(by: { $0.distance < $1.distance }),
      nearest.distance <= (isTouch ? 12 : 5)
    else { return nil }
    return arrangement.columns[nearest.index].spec.id
  }

  package func column(at position: Double) -> String? {
    guard let arrangement = strip.line?.table.arrangement else { return nil }
    return arrangement.visibleColumns(at: strip.offset).first {
      span(of: $0, in: arrangement).contains(position)
    }
    .map { arrangement.columns[$0].spec.id }
  }

  /// The menu of a column. Beyond the columns it is the last one's.
  package func menu(forColumn id: String?) -> [RowAction] {
    (id ?? strip.line?.table.arrangement.columns.last?.spec.id).flatMap(strip.commands)?.menu ?? []
  }

  /// Does what a click on a column's title does.
  package func sort(byColumn id: String, isAdded: Bool) { strip.commands(for: id)?.sort(isAdded: isAdded) }

  package func press(at position: Double, isTouch: Bool, isSecondClick: Bool = false) {
    guard let table = strip.line?.table else { return }
    if let id = column(withEdgeAt: position, isTouch: isTouch), let width = strip.commands(for: id)?.width {
      if isSecondClick { return table.fit(id) }
      drag = (id, position, .resizing(firstWidth: width), table.model.settings)
    } else if let id = column(at: position) {
      drag = (id, position, .pressed, table.model.settings)
      strip.activeColumn = id
    }
  }

  package func move(to position: Double) {
    guard let (id, start, phase, _) = drag, position.isFinite else { return }
    switch phase {
    case .resizing(let firstWidth):
      let commands = strip.commands(for: id)
      if commands?.width != firstWidth + position - start {
        commands?.resize(to: firstWidth + position - start)
      }
    case .pressed where abs(position - start) < Self.dragDistance: break
    case .pressed, .moving:
      drag?.phase = .moving
      carry(id, to: position)
    }
  }

  /// Ends the press. If it has not moved, it sorts.
  package func release(isShiftHeld: Bool) {
    guard let ended = drag.take() else { return }
    strip.activeColumn = nil
    if case .pressed = ended.phase { sort(byColumn: ended.column, isAdded: isShiftHeld) }
  }

  /// Ends the press, and puts the columns back as they were before it.
  package func cancel() {
    guard var ended = drag.take(), let model = strip.line?.table.model else { return }
    strip.activeColumn = nil
    (ended.original.sort, ended.original.fitted) = (model.sortKeys, model.fittedWidths)
    if case .pressed = ended.phase { return }
    model.replace(with: ended.original)
  }

  /// Moves a column past each neighbour whose middle the pointer has crossed.
  private func carry(_ id: String, to position: Double) {
    guard let table = strip.line?.table else { return }
    for step in [-1, 1] {
      while let other = table.model.neighbor(of: id, step: step).flatMap(table.arrangement.index(of:)),
        table.arrangement.index(of: id) == other - step
      {
        let neighbor = span(of: other, in: table.arrangement)
        guard (position - (neighbor.lowerBound + neighbor.upperBound) / 2) * Double(step) > 0 else { break }
        table.model.move(id, by: step)
      }
    }
    let arrangement = table.arrangement
    guard let index = arrangement.index(of: id), index >= arrangement.frozenCount else { return }
    if position < strip.frozenEdge { strip.context?.scrollSideways(to: strip.offset - Self.edgeStep) }
    if position > arrangement.breadth - Self.edgeStep {
      strip.context?.scrollSideways(to: strip.offset + Self.edgeStep)
    }
  }

  private func span(of index: Int, in arrangement: ColumnArrangement) -> Range<Double> {
    let start = strip.origin + arrangement.position(of: index, at: strip.offset)
    return start..<start + arrangement.columns[index].width
  }
}

extension ColumnStrip {
  func commands(for id: String) -> ColumnCommands? { line.map { ColumnCommands(table: $0.table, id: id) } }
}
