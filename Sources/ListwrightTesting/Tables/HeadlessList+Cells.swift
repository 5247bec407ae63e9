// Acting on the cells of a table that selects them. Go on with `pressKeys`, `press` and `copySelection`.
extension HeadlessList {
  /// Clicks or taps a cell, scrolling to it first if need be. Shift extends the range to it.
  public func clickCell(
    _ id: some Hashable, column: String, in section: some Hashable, modifiers: KeyModifiers = []
  ) {
    guard let view = revealedView(id, in: section) else { return }
    guard let distance = revealedDistance(ofColumn: column, in: section) else {
      return report(
        ListDiagnostic(
          section: section, cause: "The column \"\(column)\" does not show, so nothing was clicked.",
          fix: "Give the id of a column that is not hidden."))
    }
    act { engine.input.activate(view.placement.view, at: distance, modifiers: withDevice(modifiers)) }
  }

  /// Puts text on the clipboard, and pastes it from the focused cell of a section.
  public func pasteIntoCells(_ text: String, in section: some Hashable) {
    guard act({ engine.cursor.section }) == AnyHashable(section) else {
      return report(
        ListDiagnostic(
          section: section, cause: "No cell of this section has the focus, so nothing was pasted.",
          fix: "Click a cell first, in a table that has onEdit or selectsCells."))
    }
    host.clipboard = text
    press("v", modifiers: .control)
  }

  /// The ids of the selected columns in a row, of those that are in view.
  public func selectedColumns(of id: some Hashable, in section: some Hashable) -> [String] {
    (cell(for: id, in: section) as? any HeadlessTableCell)?.strip.range?.bands.map(\.column) ?? []
  }

  private func revealedDistance(ofColumn column: String, in section: AnyHashable) -> Double? {
    guard let strip = header(in: section)?.cell.strip else { return nil }
    func shownStart() -> Double? {
      guard let part = strip.parts.first(where: { $0.column == column }) else { return nil }
      let start = part.isFrozen ? part.start : max(part.start, strip.frozenEdge)
      return start < part.start + part.width ? start : nil
    }
    if shownStart() == nil { act { strip.reveal(column: column) } }
    return shownStart()
  }
}
