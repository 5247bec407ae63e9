// Reading a table, and acting on its header. A column is named by its id. One that is out of view is not scrolled to.
extension HeadlessList {
  /// What a row shows in each of the columns in view, in order. A cell of the app's own gives its content as text.
  public func columnTexts(of id: some Hashable, in section: some Hashable) -> [String] {
    columnViews(of: id, in: section).filter { !($0.view.content is ColumnDisclosure) }.map {
      "\($0.view.shownValue)"
    }
  }

  /// The app's own cell in a column of a row, if that is in view.
  public func cell(for id: some Hashable, column: String, in section: some Hashable) -> (any ListCell)? {
    columnViews(of: id, in: section).last { $0.column == column && !($0.view.cell is RecordingCell) }?.view
      .cell
  }

  /// The frame of a column's title, from the viewport's top left. It is nil if no part of the column is in view.
  public func frame(ofColumn column: String, in section: some Hashable) -> ListRect? {
    guard let (cell, frame) = header(in: section),
      let part = cell.strip.parts.first(where: { $0.column == column })
    else { return nil }
    let (start, width) = (part.start - ColumnStrip.padding, part.width + 2 * ColumnStrip.padding)
    let x = layoutDirection == .leftToRight ? frame.x + start : frame.maxX - start - width
    return ListRect(x: x, y: frame.y, width: width, height: frame.height)
  }

  /// Clicks a column's title, which sorts by it. With Shift it adds a key.
  public func clickHeader(ofColumn column: String, in section: some Hashable, modifiers: KeyModifiers = []) {
    let pointer = header(in: section)?.cell.pointer
    act { pointer?.sort(byColumn: column, isAdded: modifiers.contains(.shift)) }
  }

  /// Drags along a table's header between two distances from the viewport's left side.
  ///
  /// From a column's trailing edge that resizes the column, and from its title it moves it.
  public func dragHeader(fromX start: Double, toX end: Double, in section: some Hashable) {
    guard let (cell, frame) = header(in: section) else { return }
    func position(_ x: Double) -> Double { layoutDirection == .leftToRight ? x - frame.x : frame.maxX - x }
    act { cell.pointer.press(at: position(start), isTouch: actsAsFinger) }
    act { cell.pointer.move(to: position(end)) }
    act { cell.pointer.release(isShiftHeld: false) }
  }

  /// Presses a key while a table's header has the focus, and returns whether the header used it.
  @discardableResult
  public func press(_ stroke: Keystroke, onHeaderIn section: some Hashable) -> Bool {
    let keys = header(in: section)?.cell.keys
    return act { keys?.handle(stroke, isMirrored: layoutDirection == .rightToLeft) ?? false }
  }

  /// Chooses an entry of a column's menu or of its submenu, and returns whether an enabled one has that title.
  @discardableResult
  public func perform(_ title: String, onColumn column: String, in section: some Hashable) -> Bool {
    let entries = header(in: section)?.cell.pointer.menu(forColumn: column) ?? []
    return act {
      entries.flatMap { $0.children ?? [$0] }.first { $0.isEnabled && $0.title == title }?.perform()
    } != nil
  }

  /// Clicks the arrow of an outline's row in a table, and returns whether it has one in view.
  @discardableResult
  public func clickDisclosure(of id: some Hashable, in section: some Hashable) -> Bool {
    let disclosure = columnViews(of: id, in: section).lazy.compactMap { $0.view.content as? ColumnDisclosure }
      .first
    return act { disclosure?.toggle() } != nil
  }

  func header(in section: AnyHashable) -> (cell: HeadlessColumnsCell<TableHeader>, frame: ListRect)? {
    drawnViews.lazy.filter { $0.identity?.section == section }
      .compactMap { view in (view.cell as? HeadlessColumnsCell<TableHeader>).map { ($0, view.frame) } }.first
  }

  private func columnViews(of id: some Hashable, in section: some Hashable) -> [(
    column: String, view: HeadlessColumnView
  )] {
    (cell(for: id, in: section) as? any HeadlessTableCell)?.strip.parts.compactMap { part in
      (part.view as? HeadlessColumnView).map { (part.column, $0) }
    } ?? []
  }
}
