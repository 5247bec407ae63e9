import ListwrightTesting
import SeededRandom

// The steps and the promises of editing a row.
extension ModelWorld {
  /// The item that is being edited, and the cell that held its field when editing began.
  struct EditedItem {
    var id: AnyHashable
    var cell: any ListCell
  }

  func beginEditing(_ key: ItemKey) throws(Violation) {
    guard list.isOnScreen, !isLifting, !data.hasRepeats, armed == nil else { return }
    list.beginEditing(key.id, in: key.section)
    try require(
      list.editingItem == key, "editing begins", "\(key) is not \(String(describing: list.editingItem))")
    edited = list.cell(for: key.id, in: key.section).map { EditedItem(id: key.id, cell: $0) }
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
    guard !isLifting else { return }
    guard let edited else {
      return try require(list.editingItem == nil, "state follows identity", "a row is still being edited")
    }
    let item = data.sections.flatMap(\.items).first { AnyHashable($0.id) == edited.id }
    guard item?.usesOtherCell == (edited.cell is Probe<Any>),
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
}
