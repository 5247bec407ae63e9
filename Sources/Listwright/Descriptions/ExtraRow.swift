/// The rows that can follow a section's items without being items, in the order in which they show.
///
/// They are supplements, so nothing that works on items can select, move, count or hold one.
package enum ExtraRow: Comparable {
  case skeleton, empty, loaderStatus, trailing

  /// The most rows of one kind in a section.
  static var limit: Int { 100 }
}

extension SectionDescription {
  /// Whether the section has rows that stand for items to come.
  var hasSkeleton: Bool { hasExtraRow(.skeleton) }

  func hasExtraRow(_ extraRow: ExtraRow) -> Bool { supplements.contains { $0.extraRow == extraRow } }

  /// The indices among `supplements` of the extra rows that show now, in order.
  var shownExtraRows: [Int] {
    let isEmpty =
      items.count == 0 && !supplements.contains { $0.extraRow == .skeleton || $0.extraRow == .loaderStatus }
    return supplements.indices.filter { index in
      supplements[index].extraRow.map { $0 != .empty || isEmpty } == true
    }
  }

  /// Replaces the extra rows of one kind. Call it only on a description that is not yet shared.
  func setExtraRows(_ rows: [ListRow], as extraRow: ExtraRow) {
    if rows.count > ExtraRow.limit {
      _ = handlers.extras.checked(
        Double(rows.count), in: 0...Double(ExtraRow.limit), name: "The number of rows after the items")
    }
    // A row is known by its id, so that a press on one never passes to another that takes its place.
    var ranks: [IDDigest: Int] = [:]
    let added = rows.prefix(ExtraRow.limit).map { row in
      let digest = IDDigest(of: (extraRow == .skeleton ? nil : row.identified().id) ?? AnyHashable(0))
      ranks[digest, default: 0] += 1
      return Supplement(
        kind: SupplementaryKind("\(extraRow) \(digest.hexadecimal) \(ranks[digest] ?? 0)"),
        source: .section(row),
        extraRow: extraRow)
    }
    supplements.removeAll { $0.extraRow == extraRow }
    let next = supplements.firstIndex { $0.extraRow.map { $0 > extraRow } == true }
    supplements.insert(contentsOf: added, at: next ?? supplements.count)
  }

  /// Tells a layout where the extra rows go.
  func placeExtraRows(in input: inout LayoutInput) {
    guard supplements.contains(where: { $0.extraRow != nil }) else { return }
    // An app's own layout may look up each index that it is given in the app's data.
    let takesMoreItems = if case .custom = input.layout.form { false } else { true }
    for index in supplements.indices where supplements[index].extraRow != nil {
      input.supplementaries[index].place = .nowhere
    }
    for index in shownExtraRows {
      input.supplementaries[index].place =
        supplements[index].extraRow == .skeleton && takesMoreItems ? .asItem : .onLine
    }
  }
}

extension ItemSection {
  /// Shows grey rows after the items, which stand for those that are still to come.
  ///
  /// ```swift
  /// ListSection("people", items: people).skeleton(count: isLoading ? 8 : 0) { ListRow("…") }
  /// ```
  ///
  /// They are laid out as items are, but are never selected, held still or saved as a position. `content` gives portable
  /// content or a ``ListRow``. At most 100 are shown.
  public func skeleton(count: Int, @SingleValueBuilder<ListRow> content: () -> ListRow?) -> Self {
    changing { section in
      let limits = 0...Double(ExtraRow.limit)
      let usable =
        count == 0
        ? 0 : Int(section.handlers.extras.checked(Double(count), in: limits, name: "A skeleton's count"))
      let row = usable == 0 ? nil : content()
      section.handlers.extras.statesSkeleton = true
      section.setExtraRows(row.map { Array(repeating: $0, count: usable) } ?? [], as: .skeleton)
    }
  }

  /// Shows a row while the section has no item and no skeleton. `content` gives portable content or a ``ListRow``.
  ///
  /// It gives way to the row of the section's loader, so that it does not show before the first page has come.
  public func whenEmpty(@SingleValueBuilder<ListRow> content: () -> ListRow?) -> Self {
    changing { $0.setExtraRows(content().map { [$0.asNotice] } ?? [], as: .empty) }
  }

  /// Shows rows after the items that cannot be selected or moved, and that no item can be moved past.
  ///
  /// ```swift
  /// ListSection("people", items: people).trailingRows { ListRow("Add").onSelect { addPerson() } }
  /// ```
  ///
  /// After the items come the skeleton, the empty row, the loader's row and then these, of which at most 100 are shown.
  /// All have the section's look, and the arrow keys stop at one that has an action.
  public func trailingRows(@RowBuilder _ rows: () -> [ListRow]) -> Self {
    changing { $0.setExtraRows(rows(), as: .trailing) }
  }
}
