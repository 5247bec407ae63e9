import ListwrightTesting
import SeededRandom

// The steps and the promises of editing a row.
extension ModelWorld {
  /// The item that is being edited, and the cell that held its field when editing began.
  struct EditedItem {
    var id: AnyHashable
    var cell: any ListCell
    /// The section that had the item at the last check, and the item's index there.
    var place: (section: ModelSection, index: Int)?
  }

  func beginEditing(_ key: ItemKey) throws(Violation) {
    guard list.isOnScreen, !isLifting, !data.hasRepeats, armed == nil else { return }
    list.beginEditing(key.id, in: key.section)
    try require(
      list.editingItem == key, "editing begins", "\(key) is not \(String(describing: list.editingItem))")
    edited = list.cell(for: key.id, in: key.section).map {
      EditedItem(id: key.id, cell: $0, place: place(of: key.id))
    }
    list.settle()
    try require(
      data.hasBadSizes || list.frame(of: key.id, in: key.section) != nil, "editing shows its row", "\(key)")
  }

  func endEditing() {
    edited = nil
    list.leaveField()
  }

  /// The focus follows its item, in the same cell, until the item goes or needs another type of cell.
  func checkEditing() throws(Violation) {
    // A source that fails to reload cannot find the row again.
    if let source = edited?.place.flatMap({ sources[$0.section.id] }), source.isAhead,
      source.health == .failing
    {
      endEditing()
    }
    guard !isLifting, showsData else { return }
    guard let edited else {
      return try require(list.editingItem == nil, "state follows identity", "a row is still being edited")
    }
    let item = data.sections.flatMap(\.items).first { AnyHashable($0.id) == edited.id }
    let now = place(of: edited.id)
    self.edited?.place = now
    if let old = edited.place, let now, !canFollow(from: old, to: now) { return endEditing() }
    let isInTable = now?.section.kind.isTable == true
    let wasInTable = !(edited.cell is Probe<Any> || edited.cell is Probe<ModelItem>)
    guard isInTable == wasInTable, isInTable || item?.usesOtherCell == (edited.cell is Probe<Any>),
      let key = data.keys.first(where: { $0.id == edited.id })
    else {
      // Nothing is promised of the focus once its cell is given up, so the app takes it away.
      return endEditing()
    }
    try require(
      list.editingItem == key
        && (!list.isOnScreen || list.cell(for: key.id, in: key.section) === edited.cell),
      "an edited row keeps its cell and the focus", "\(key) became \(String(describing: list.editingItem))")
  }

  private func place(of id: AnyHashable) -> (section: ModelSection, index: Int)? {
    data.sections.lazy.compactMap { section in
      section.items.firstIndex { AnyHashable($0.id) == id }.map { (section, $0) }
    }.first
  }

  /// A source finds a row within a page of its old index, or of that plus the change in the count.
  private func canFollow(
    from old: (section: ModelSection, index: Int), to new: (section: ModelSection, index: Int)
  ) -> Bool {
    guard let source = sources[old.section.id] ?? sources[new.section.id] else { return true }
    let shifts = [0, new.section.items.count - old.section.items.count]
    return old.section.id == new.section.id
      && shifts.contains { abs(new.index - old.index - $0) <= source.pageSize }
  }
}
