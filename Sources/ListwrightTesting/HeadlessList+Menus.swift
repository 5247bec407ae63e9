// Menus, and the actions that assistive technologies offer.
extension HeadlessList {
  /// The titles of the entries that an item's menu would have, without its separators.
  public func actions(for id: some Hashable, in section: some Hashable) -> [String] {
    revealedView(id, in: section).map { engine.input.menus.entries(for: $0.placement.view) }?.filter {
      !$0.isSeparator
    }.map(\.title) ?? []
  }

  /// Opens an item's menu and returns its entries, if it has any. It stays open until `closeMenu()`.
  @discardableResult
  public func openMenu(for id: some Hashable, in section: some Hashable) -> [RowAction] {
    guard let view = revealedView(id, in: section)?.placement.view else { return [] }
    let entries = engine.input.menus.entries(for: view)
    act { engine.input.menus.setOpen(for: entries.isEmpty ? nil : view) }
    return entries
  }

  /// Closes the open menu.
  public func closeMenu() {
    act { engine.input.menus.setOpen(for: nil) }
  }

  /// The titles of everything that an assistive technology could do to an item.
  ///
  /// An entry of a submenu has that submenu's title before its own, as in "Move to: Archive".
  public func assistiveActions(for id: some Hashable, in section: some Hashable) -> [String] {
    revealedView(id, in: section).map {
      engine.input.menus.assistiveActions(for: $0.placement.view).map(\.title)
    } ?? []
  }

  /// Chooses an action from an item's menu or from either swipe, and returns whether an enabled one has that title.
  ///
  /// An entry of a submenu is found by its own title, or as `assistiveActions(for:in:)` names it.
  @discardableResult
  public func perform(_ title: String, on id: some Hashable, in section: some Hashable) -> Bool {
    func find(among entries: [RowAction]) -> RowAction? {
      entries.lazy.filter(\.isEnabled).compactMap { $0.children.map(find) ?? ($0.title == title ? $0 : nil) }
        .first
    }
    guard let view = revealedView(id, in: section)?.placement.view else { return false }
    let menus = engine.input.menus
    return act {
      (find(among: menus.assistiveActions(for: view)) ?? find(among: menus.entries(for: view)))?.perform()
    } != nil
  }
}
