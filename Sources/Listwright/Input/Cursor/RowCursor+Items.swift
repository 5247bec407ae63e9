// The items of the cursor's section, and the clipboard.
extension RowCursor {
  /// The item of the current row, or nil if that is not in memory. While it is being edited, it is the last that was known.
  public var item: Any? {
    choice?.origin.flatMap { stack.isLoaded($0) ? stack.item(at: $0) : nil }
  }

  /// Whether the row that is being edited has left the list, and only shows because it is being edited.
  ///
  /// A row that may have gone to a page that is not loaded has not left.
  public var hasEditedRowLeft: Bool { hold.hasLeft }

  /// The rows in memory that have any of some ids.
  ///
  /// - Complexity: O(*n*) in the rows that are in memory.
  public func rows(withIDs ids: Set<AnyHashable>) -> [Int] {
    description.map { $0.items.indices(of: ids, in: $0.items.loadedRanges, limit: .max) } ?? []
  }

  /// Calls `body` with the items of some rows, all of them as they are then and in the order that they have now.
  ///
  /// That is at once, unless rows must be loaded or an update is waiting. A failure goes to the list's `onActionFailure`
  /// too. If the user gives up the wait, `body` is not called.
  public func withItems(in rows: [Range<Int>], _ body: @escaping (Result<[Any], ListActionFailure>) -> Void) {
    guard let section = sectionIndex, let store = description?.items else {
      return body(.failure(.itemsGone))
    }
    var chosen = ChosenRows()
    chosen[section] = IndexRanges(rows.map { $0.clamped(to: 0..<store.count) })
    let (record, indices) = (choices.record(chosen), chosen[section].ranges.joined())
    let wereLoaded = record.parts.areLoaded
    func fail(with error: any Error) { if let error = error as? ListActionFailure { body(.failure(error)) } }
    choices.run(record, orElse: fail) {
      guard record.rows.count == chosen.count else { throw ListActionFailure.itemsGone }
      let items = record.parts.batch.items(Any.self)
      // Rows that were not in memory cannot be followed through a change of order, and would have been lost by now.
      guard wereLoaded, record.parts.first?.section.items !== store else { return body(.success(items)) }
      var byID = Dictionary(grouping: items.reversed(), by: store.identifier)
      let ordered = indices.compactMap { byID[store.id(at: $0)]?.popLast() }
      guard ordered.count == items.count else { throw ListActionFailure.actionChanged }
      body(.success(ordered))
    }
  }

  /// Replaces what the clipboard holds.
  public func copy(_ text: String) { copier.write([text]) }

  /// Calls `body` with the clipboard's text, or nil if it has none, and with the rows that the range has now as they are
  /// then. There are no rows if some have gone meanwhile.
  public func readClipboard(_ body: @escaping (_ text: String?, _ rows: [Range<Int>]) -> Void) {
    let (record, count) = (choice, choice?.rows.count)
    copier.readClipboard { [weak self] text in
      guard let self else { return }
      let isWhole = record?.rows.count == count && record?.rows.sections.count == 1
      body(text, isWhole ? sectionIndex.flatMap { record?.rows[$0].ranges } ?? [] : [])
    }
  }
}
