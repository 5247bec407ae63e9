// What can be done to an item. Pass the item's row if it is at hand, to spare a call to the app's row closure.
extension SectionDescription {
  /// The actions of the trailing edge: the row's, and then the section's.
  package func actions(for item: Any, row known: ListRow? = nil) -> [RowAction] {
    (known ?? row(for: item)).actions + (handlers.actions?(item) ?? [])
  }

  package func leadingActions(for item: Any) -> [RowAction] {
    handlers.interactions.leadingActions?(item) ?? []
  }

  /// The entries of the item's menu, which in a section without `menu` are the actions of both edges.
  ///
  /// - Parameter targets: The items that the section's `menu` acts on.
  package func menuEntries(for item: Any, row known: ListRow? = nil, targets: @autoclosure () -> ItemBatch)
    -> [RowAction]
  {
    handlers.interactions.menu?(targets()) ?? actions(for: item, row: known) + leadingActions(for: item)
  }

  /// Every action of the item that can be chosen, from its menu and from both edges, in one flat list.
  ///
  /// An entry of a submenu has that submenu's title before its own. A swipe's action is left out if the menu has one
  /// with the same title.
  package func flatActions(for item: Any, row known: ListRow? = nil, targets: @autoclosure () -> ItemBatch)
    -> [RowAction]
  {
    let entries = RowAction.flattened(handlers.interactions.menu?(targets()) ?? [])
    let swipes = RowAction.flattened(actions(for: item, row: known) + leadingActions(for: item))
    return entries + swipes.filter { swipe in !entries.contains { $0.title == swipe.title } }
  }
}

extension RowAction {
  /// Whether the action can be a swipe's button, which a separator or a submenu cannot.
  package var isButton: Bool { !isSeparator && children == nil }

  /// The enabled actions as one list, in which an entry of a submenu has that submenu's title before its own.
  package static func flattened(_ actions: [RowAction], prefix: String = "") -> [RowAction] {
    actions.filter(\.isEnabled).flatMap { action in
      action.children.map { flattened($0, prefix: "\(prefix)\(action.title): ") } ?? [
        RowAction(
          prefix + action.title, image: action.image, isDestructive: action.isDestructive,
          isChecked: action.isChecked, perform: action.perform)
      ]
    }
  }
}
