/// One new value for one property of one row.
public struct TableEdit<Item> {
  let edit: CellEdit

  /// The id that the row had when it was edited.
  public var id: AnyHashable { edit.id }
  /// The column's id.
  public var column: String { edit.column }
  /// The property that the column edits.
  public var keyPath: AnyKeyPath { edit.field.keyPath }
  /// The new value, which has that property's type.
  public var value: Any { edit.value }

  /// Sets the property in an item, whatever its id.
  public func apply(to item: inout Item) { (edit.field as? WritableField<Item>)?.write(edit.value, &item) }
}

/// All that one edit, paste, undo or redo changes. The edits of a row are next to each other.
public struct TableEdits<Item>: RandomAccessCollection {
  let edits: [CellEdit]
  let identify: (Item) -> AnyHashable

  /// Zero.
  public var startIndex: Int { 0 }
  /// How many cells change.
  public var endIndex: Int { edits.count }

  /// One of the edits.
  public subscript(position: Int) -> TableEdit<Item> { TableEdit(edit: edits[position]) }

  /// Sets the edited properties of the items that have the rows' ids, and nothing else. A row that is not among `items`
  /// is passed over.
  ///
  /// - Complexity: O(*n* + *k*), for *k* edits among *n* items.
  public func apply(to items: inout some MutableCollection<Item>) {
    var rows: [AnyHashable: Range<Int>] = [:]
    for run in edits.rowRuns { rows[edits[run.lowerBound].id] = run }
    // The items are found first, since an edit may change an id.
    var found: [(offset: Int, run: Range<Int>)] = []
    for (offset, item) in items.enumerated() {
      if let run = rows.removeValue(forKey: identify(item)) { found.append((offset, run)) }
      if rows.isEmpty { break }
    }
    var (index, reached) = (items.startIndex, 0)
    for (offset, run) in found {
      (index, reached) = (items.index(index, offsetBy: offset - reached), offset)
      var item = items[index]
      for position in run { self[position].apply(to: &item) }
      items[index] = item
    }
  }
}

/// An edit with its types erased.
struct CellEdit {
  var id: AnyHashable
  let column: String
  let field: CellField
  let value: Any
}

extension [CellEdit] {
  /// The positions of each row's edits.
  var rowRuns: [Range<Int>] {
    let starts = indices.filter { $0 == 0 || self[$0].id != self[$0 - 1].id }
    return zip(starts, starts.dropFirst() + [count]).map { $0..<$1 }
  }
}

/// What `onEdit` has said, with its types erased.
struct EditHandler {
  let perform: ([CellEdit]) throws -> Void
  /// Gives the id of an item once some edits have been made to it, since a column may edit the id itself.
  let id: (Any, ArraySlice<CellEdit>) -> AnyHashable?

  init<Item>(
    _ perform: @escaping (TableEdits<Item>) throws -> Void, identify: @escaping (Item) -> AnyHashable
  ) {
    self.perform = { try perform(TableEdits(edits: $0, identify: identify)) }
    id = { item, edits in
      guard var item = item as? Item else { return nil }
      for edit in edits {
        if let field = edit.field as? WritableField<Item>, !field.isShared { field.write(edit.value, &item) }
      }
      return identify(item)
    }
  }
}
