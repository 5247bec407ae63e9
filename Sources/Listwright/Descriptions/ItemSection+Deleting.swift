/// What `onDelete` has said.
@MainActor
package struct Deletion {
  let allows: (Any) -> Bool
  /// Makes the action that has a title and deletes some items.
  let action: (String, [Any]) -> RowAction
}

extension ItemSection {
  /// Lets the user delete items: by a swipe, with a control in edit mode, and with the Delete key.
  ///
  /// With no selection, the key deletes the item that shows the focus ring. On iOS, Backspace does the same.
  ///
  /// - Parameters:
  ///   - isAllowed: Says whether an item can be deleted.
  ///   - perform: Is given one item, or for the key the section's selected ones. Remove them from the model and show it.
  public func onDelete(
    allowing isAllowed: @escaping (Item) -> Bool = { _ in true }, perform: @escaping ([Item]) -> Void
  ) -> Self {
    deleting(isAllowed) { title, items in RowAction(title, isDestructive: true) { perform(items) } }
  }

  /// The same, for a deletion that takes time or asks for a confirmation. A swiped row stays open until it returns.
  public func onDelete(
    allowing isAllowed: @escaping (Item) -> Bool = { _ in true },
    perform: @escaping @MainActor ([Item]) async -> Void
  ) -> Self {
    deleting(isAllowed) { title, items in RowAction(title, isDestructive: true) { await perform(items) } }
  }

  private func deleting(
    _ isAllowed: @escaping (Item) -> Bool, action: @escaping (String, [Item]) -> RowAction
  ) -> Self {
    changing {
      $0.handlers.interactions.deletion = Deletion(
        allows: { Self.typed($0).map(isAllowed) == true },
        action: { title, items in action(title, items.compactMap { Self.typed($0) }) })
    }
  }
}

extension SectionDescription {
  package func allowsDeleting(_ item: Any) -> Bool { handlers.interactions.deletion?.allows(item) == true }

  /// The action that deletes an item, if that can be deleted.
  package func deleteActions(for item: Any, strings: ListStrings) -> [RowAction] {
    guard let deletion = handlers.interactions.deletion, deletion.allows(item) else { return [] }
    return [deletion.action(strings.delete, [item])]
  }
}
