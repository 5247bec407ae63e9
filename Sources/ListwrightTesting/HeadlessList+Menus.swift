// Menus, and the actions that assistive technologies offer.
extension HeadlessList {
  /// The titles of the entries that an item's menu would have, without its separators.
  public func actions(for id: some Hashable, in section: some Hashable) -> [String] {
    let entries =
      openEntries(for: id, in: section)
      ?? revealedView(id, in: section).map {
        engine.input.menuEntries(for: $0.placement.view)
      }
    return entries?.filter { !$0.isSeparator }.map(\.title) ?? []
  }

  /// Opens an item's menu and returns its entries, if it has any. It stays open until one is chosen, or `closeMenu()`.
  @discardableResult
  public func openMenu(for id: some Hashable, in section: some Hashable) -> [RowAction] {
    closeMenu()
    guard let view = revealedView(id, in: section)?.placement.view else { return [] }
    let entries = engine.input.menuEntries(for: view)
    guard !entries.isEmpty else { return [] }
    openedMenu = (ItemKey(id, in: section), entries)
    act {
      engine.input.menuDidOpen(for: view) { [weak self] entries in
        if entries.isEmpty { self?.closeMenu() } else { self?.openedMenu?.entries = entries }
      }
    }
    return openedMenu?.entries ?? []
  }

  /// Closes the open menu.
  public func closeMenu() {
    openedMenu = nil
    act { engine.input.menuDidClose() }
  }

  /// The titles of everything that an assistive technology could do to an item.
  ///
  /// An entry of a submenu has that submenu's title before its own, as in "Move to: Archive".
  public func assistiveActions(for id: some Hashable, in section: some Hashable) -> [String] {
    revealedView(id, in: section).map {
      engine.input.assistiveActions(for: $0.placement.view).map(\.title)
    } ?? []
  }

  /// Chooses an action from an item's menu or from either swipe, and returns whether an enabled one has that title.
  ///
  /// An entry of a submenu is found by its own title, or as `assistiveActions(for:in:)` names it. If the item's menu
  /// is open, the entry is chosen from that menu as it was shown, which then closes.
  @discardableResult
  public func perform(_ title: String, on id: some Hashable, in section: some Hashable) -> Bool {
    func find(among entries: [RowAction]) -> RowAction? {
      entries.lazy.filter(\.isEnabled).compactMap { $0.children.map(find) ?? ($0.title == title ? $0 : nil) }
        .first
    }
    if let entries = openEntries(for: id, in: section),
      let entry = find(among: RowAction.flattened(entries)) ?? find(among: entries)
    {
      act {
        openedMenu = nil
        engine.input.menuDidClose()
        entry.perform()
      }
      return true
    }
    guard let view = revealedView(id, in: section)?.placement.view else { return false }
    return act {
      (find(among: engine.input.assistiveActions(for: view))
        ?? find(among: engine.input.menuEntries(for: view)))?.perform()
    } != nil
  }

  private func openEntries(for id: some Hashable, in section: some Hashable) -> [RowAction]? {
    openedMenu.flatMap { $0.key == ItemKey(id, in: section) ? $0.entries : nil }
  }
}

// A section's header, which is first scrolled into view if no part of it shows.
extension HeadlessList {
  /// The titles of everything that an assistive technology could do to a header: its menu's entries, and any moves.
  public func actions(forHeaderOf section: some Hashable) -> [String] {
    headerActions(in: section).map(\.title)
  }

  /// Chooses one of those actions, and returns whether there is one with that title.
  @discardableResult
  public func perform(_ title: String, onHeaderOf section: some Hashable) -> Bool {
    guard let action = headerActions(in: section).first(where: { $0.title == title }) else { return false }
    act(action.perform)
    return true
  }

  package func headerActions(in section: some Hashable) -> [RowAction] {
    revealedHeader(of: section).map { engine.input.assistiveActions(for: $0.placement.view) } ?? []
  }
}
