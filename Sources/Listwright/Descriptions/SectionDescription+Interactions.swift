// What can be done to an item. Pass the item's row if it is at hand, to spare a call to the app's row closure.
extension SectionDescription {
  /// The actions of the trailing edge: Delete, the row's, and then the section's.
  package func actions(for item: Any, row known: ListRow? = nil, strings: ListStrings) -> [RowAction] {
    deleteActions(for: item, strings: strings) + (known ?? row(for: item)).actions
      + (handlers.actions?(item) ?? [])
  }

  /// The menu of a view that belongs to the section itself: its row's actions, and then any that a header has.
  func menu(ofSupplement index: Int) -> [RowAction] {
    let supplement = supplements[index]
    let own = supplement.kind == .header ? handlers.interactions.headerMenu?() : nil
    return (supplement.row(for: nil)?.actions ?? []) + (own ?? [])
  }

  package func leadingActions(for item: Any) -> [RowAction] {
    handlers.interactions.leadingActions?(item) ?? []
  }

  /// The actions of both edges, which are the item's menu in a section without `menu`.
  package func edgeActions(for item: Any, row known: ListRow? = nil, strings: ListStrings) -> [RowAction] {
    actions(for: item, row: known, strings: strings) + leadingActions(for: item)
  }
}

extension RowAction {
  /// Whether the action can be a swipe's button, which a separator or a submenu cannot.
  package var isButton: Bool { !isSeparator && children == nil }

  /// Every action of an item that can be chosen, in one flat list. A swipe's action is left out if the menu has one with
  /// the same title.
  package static func flattened(menu: [RowAction], edges: [RowAction]) -> [RowAction] {
    let entries = flattened(menu)
    return entries + flattened(edges).filter { swipe in !entries.contains { $0.title == swipe.title } }
  }

  /// The enabled actions as one list, in which an entry of a submenu has that submenu's title before its own.
  package static func flattened(_ actions: [RowAction], prefix: String = "") -> [RowAction] {
    actions.filter(\.isEnabled).flatMap { action in
      var named = action
      named.title = prefix + action.title
      return action.children.map { flattened($0, prefix: "\(named.title): ") } ?? [named]
    }
  }
}

extension SectionDescription {
  /// The move of the item at `index` to the front of the item at `successor` in `destination`, or to its end.
  ///
  /// - Parameter group: The indices of all the items that move, if there are several.
  package func move(
    ofItemAt index: Int, before successor: Int, in destination: SectionDescription, group: [Range<Int>]? = nil
  ) -> ItemMove {
    ItemMove(
      item: ItemKey(items.id(at: index), in: id), destination: destination.id,
      successor: successor < destination.items.count ? destination.items.id(at: successor) : nil,
      sourceRanges: group ?? [index..<index + 1], successorIndex: successor, from: shownOrder,
      to: destination === self ? nil : destination.shownOrder)
  }

  private var shownOrder: ShownOrder {
    ShownOrder(loadedRanges: items.loadedRanges, id: items.id(at:), identifier: items.identifier)
  }

  /// Whether an item can be moved at all, which is so if the app allows the place where it is.
  package func allowsLifting(at index: Int) -> Bool {
    guard let allowsMove = handlers.allowsMove, items.isLoaded(at: index),
      index + 1 >= items.count || items.isLoaded(at: index + 1)
    else { return false }
    return allowsMove(move(ofItemAt: index, before: index + 1, in: self))
  }
}

// `item` is the one that a drop is onto or in front of. It is nil at the section's end.
extension SectionDescription {
  /// The first of the section's modifiers that takes a drag there. If a type is given, only those for that type count.
  package func receiver(of payload: DragPayload, as type: Any.Type? = nil, at item: Any?, inserts: Bool)
    -> SectionInteractions.Receiver?
  {
    handlers.interactions.receivers.first {
      $0.inserts == inserts && (type == nil || $0.valueType == type) && payload.offers($0.valueType)
        && $0.allows(payload, item)
    }
  }

  /// Asks the app once more, now that the payload has its values, and tells it of the drop. Returns whether it has.
  package func deliver(_ payload: DragPayload, as type: Any.Type, at item: Any?, inserts: Bool) -> Bool {
    receiver(of: payload, as: type, at: item, inserts: inserts).map { $0.perform(payload, item) } != nil
  }
}
