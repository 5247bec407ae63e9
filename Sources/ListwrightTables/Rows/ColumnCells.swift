/// Keeps the cells of one line of a table, and reuses those of columns that have left the view.
@MainActor
final class ColumnCells {
  struct Key: Hashable {
    enum Kind { case value, disclosure, editor }

    let column: String
    var kind: Kind = .value
  }

  @MainActor
  final class Slot {
    let cell: EmbeddedCell
    let view: any ColumnView
    /// Whether the cell shows the line's present content.
    fileprivate var isCurrent: Bool = false
    var described: (title: String, index: Int)?
    var isSelected: Bool = false

    /// What the column has read for its content. One that scrolls into view reads it long after the line was configured.
    fileprivate let reads: ObservedReads

    init(cell: EmbeddedCell, view: any ColumnView, reads: ObservedReads) {
      (self.cell, self.view, self.reads) = (cell, view, reads)
    }
  }

  let host: ColumnHost
  var context: CellContext?
  /// Called soon after an observable value that a column has read changes.
  var onObservedChange: () -> Void = {}
  private(set) var slots: [Key: Slot] = [:]
  /// It spares the lines that have no editor a search for one.
  private(set) var hasEditor: Bool = false
  private var spares: [Slot] = []
  /// The cell types that have turned out not to be views of this platform.
  private var refusedTypes: Set<ObjectIdentifier> = []

  init(host: ColumnHost) { self.host = host }

  /// A cell that shows `content`, which is read only if the line has changed. It is nil if `type` is not a view.
  func slot(_ key: Key, type: any ListCell.Type, content: () -> Any) -> Slot? {
    if let held = slots[key], !held.holds(type) { release(key) }
    guard let slot = slots[key] ?? take(type) else { return nil }
    slots[key] = slot
    if key.kind == .editor { hasEditor = true }
    if !slot.isCurrent || slot.reads.haveChanged {
      slot.isCurrent = true
      let value = slot.reads.replace(by: ColumnCells.self, content)
      if slot.cell.show(value) { slot.view.didConfigure(with: value) }
    }
    return slot
  }

  func lineDidChange() {
    for slot in slots.values { slot.isCurrent = false }
  }

  /// The cells stay where they are, since the next item most likely needs the same ones.
  func prepareForReuse() {
    for slot in slots.values {
      slot.cell.prepareForReuse()
      slot.reads.forget()
    }
  }

  func releaseAll(where isUnwanted: (Key) -> Bool) {
    slots.keys.filter(isUnwanted).forEach(release)
  }

  private func release(_ key: Key) {
    guard let slot = slots.removeValue(forKey: key) else { return }
    if key.kind == .editor { hasEditor = false }
    slot.cell.prepareForReuse()
    slot.reads.forget()
    slot.view.setShowing(false)
    slot.isCurrent = false
    spares.append(slot)
  }

  private func take(_ type: any ListCell.Type) -> Slot? {
    if let index = spares.lastIndex(where: { $0.holds(type) }) { return spares.remove(at: index) }
    guard let context, !refusedTypes.contains(ObjectIdentifier(type)) else { return nil }
    let cell = EmbeddedCell(type, in: context)
    if let view = host.attach(cell.cell) {
      let reads = ObservedReads(readers: context.services.readers)
      reads.onChange = { [weak self] in self?.onObservedChange() }
      return Slot(cell: cell, view: view, reads: reads)
    }
    refusedTypes.insert(ObjectIdentifier(type))
    context.report(
      ListDiagnostic(
        cause: "A column's cell, \(type), is not a view of this platform, so the column shows text.",
        fix: "Make it a UIView, or for GTK a WidgetBacked."))
    return nil
  }
}

extension ColumnCells.Slot {
  fileprivate func holds(_ type: any ListCell.Type) -> Bool { Swift.type(of: cell.cell) == type }
}
