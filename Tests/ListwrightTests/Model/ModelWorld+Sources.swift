import ListwrightTesting
import SeededRandom

// The steps and the promises of sections whose rows come from a paged source.
extension ModelWorld {
  /// Something that only a table or a paged section does, which the test must come across to have checked it.
  enum Sighting {
    case lateRow, failedRow, outdatedRows, selectedUnloadedRow, selectedTableRow, menuAfterLoading,
      refusedMenu
  }

  /// The sources of the sections that are in the data now.
  private var liveSources: [ModelSource] { data.sections.compactMap { sources[$0.id] } }

  var hasPagedSection: Bool { !liveSources.isEmpty }

  /// Whether every row that the list holds must be the data's row at that index.
  var showsData: Bool { !liveSources.contains(where: \.isAhead) }

  /// The items that a placeholder is drawn for.
  var unloadedIDs: Set<Int> {
    guard hasPagedSection else { return [] }
    return Set(list.drawnViews.filter { $0.content is PagedPlaceholder }.compactMap { item(drawnBy: $0)?.id })
  }

  /// The selected items by their indices, so that those which are not loaded count too.
  var selectedByIndex: [ModelItem] {
    data.sections.flatMap { section in
      list.selectedRanges(in: section.id).flatMap { section.items[$0.clamped(to: section.items.indices)] }
    }
  }

  /// Whether a source has found only a part of the selection after a change, so that the list gives no indices.
  var isSelectionPartial: Bool { hasPagedSection && selectedByIndex.count != list.selectionCount }

  func isPaged(_ key: ItemKey) -> Bool { (key.section as? Int).flatMap { sources[$0] } != nil }

  /// The data's item at the place of a view.
  func item(drawnBy view: View) -> ModelItem? {
    guard view.identity?.kind == nil, let (section, item) = view.identity?.order else { return nil }
    return data.sections.dropFirst(section).first?.items.dropFirst(item).first
  }

  /// Gives each paged section a source, and tells that of any change in its rows.
  func updateSources() {
    for section in data.sections where section.kind.isPaged {
      let source = sources[section.id] ?? ModelSource(section.items, pageSize: 3 + section.id % 9)
      sources[section.id] = source
      source.update(to: section.items)
    }
  }

  /// Lets every load end that can, and the list show its rows. No time passes for the list.
  func finishLoads() async {
    guard !sources.isEmpty else { return }
    var seen = -1
    while case let activity = sources.values.reduce(0, { $0 + $1.activity }), activity != seen {
      seen = activity
      _ = list.offset
      // Tasks on the main actor run in order, so each new load begins before this one. One that has been let go may
      // take any number of turns to come back.
      await Task {}.value
      await Task {}.value
      while sources.values.contains(where: \.isAnswering) { await Task.yield() }
    }
    for source in liveSources where source.health == .prompt && list.isOnScreen { source.isAhead = false }
  }

  /// Settles the list, and again after each page, which may bring more rows into view.
  func settleWithLoads() async {
    var seen = -1
    while case let activity = sources.values.reduce(0, { $0 + $1.activity }), activity != seen {
      seen = activity
      list.settle()
      await finishLoads()
      list.settle()
    }
  }

  /// Makes a source late or failing, and often goes to one of its rows, which may not be loaded.
  func disturbSource(_ random: inout SeededRandom) async throws(Violation) {
    guard let section = data.sections.filter(\.kind.isPaged).randomElement(using: &random) else { return }
    sources[section.id]?.health = [.late, .failing].pick(&random)
    guard .random(using: &random), let item = section.items.randomElement(using: &random), comeToRest() else {
      return
    }
    request(ItemKey(item.id, in: section.id), at: .center, animated: false)
    await settleWithLoads()
    try checkSettledScene()
  }

  func mendSources() {
    for source in sources.values where source.health != .prompt { source.health = .prompt }
  }

  /// Brings a row of a paged section into view, and returns whether the list then knows it by its id.
  func load(_ key: ItemKey) async -> Bool {
    guard isPaged(key) else { return true }
    guard comeToRest() else { return false }
    request(key, at: .nearest, animated: false)
    await settleWithLoads()
    return showsData && list.cell(for: key.id, in: key.section) != nil
  }

  /// A row of a paged section is named by its index, since it may not be loaded.
  func request(_ key: ItemKey, at alignment: ScrollAlignment, animated: Bool) {
    guard isPaged(key), let index = data.keys.filter({ $0.section == key.section }).firstIndex(of: key) else {
      return list.scroll(to: key.id, in: key.section, at: alignment, animated: animated)
    }
    list.scroll(toIndex: index, in: key.section, at: alignment, animated: animated)
  }

  func selectAllWithUnloadedRows() throws(Violation) {
    guard comeToRest(), canSelectSeveral else { return }
    list.selectAll()
    try require(
      list.selectionCount == data.keys.count && selectedByIndex == data.sections.flatMap(\.items),
      "select all takes every item in order", "\(list.selectionCount)")
  }

  /// The focus goes with a row that stays in its section. Two sources do not change in one update, so it is lost between them.
  func moveByKeyAndReload(_ random: inout SeededRandom) async throws(Violation) {
    guard comeToRest() else { return }
    let (before, focused) = (data.keys.map(\.id), list.focusedItem)
    list.press([.up, .down, .left, .right].pick(&random), modifiers: .alt)
    await settleWithLoads()
    let mustKeepFocus = showsData && focused.map(data.keys.contains) == true
    try require(
      Set(data.keys.map(\.id)) == Set(before) && data.keys.count == before.count
        && (!mustKeepFocus || list.focusedItem == focused),
      "a move loses nothing, and the focus goes with it",
      "\(String(describing: focused)) became \(String(describing: list.focusedItem))")
  }

  /// The action waits for the selected rows that are late, and gets them all. If they fail, it does not run.
  func openMenuWithUnloadedRows(of key: ItemKey, selectsAll: Bool) async throws(Violation) {
    guard comeToRest() else { return }
    if selectsAll { try selectAllWithUnloadedRows() }
    guard !isSelectionPartial else { return }
    let selected = selectedByIndex.map(\.id)
    let expected =
      selected.contains { AnyHashable($0) == key.id } ? selected : [key.id as? Int].compactMap { $0 }
    let mayFail = liveSources.contains {
      $0.health == .failing && $0.rows.contains { expected.contains($0.id) }
    }
    (received, actionFailureCount) = (nil, 0)
    guard !list.openMenu(for: key.id, in: key.section).isEmpty else { return }
    await finishLoads()
    let isWaiting = list.actionProgress != nil
    for source in liveSources where source.health == .late { source.health = .prompt }
    await settleWithLoads()
    if actionFailureCount == 0 { list.perform("Note", on: key.id, in: key.section) }
    list.closeMenu()
    if actionFailureCount > 0 {
      sightings.insert(.refusedMenu)
    } else if isWaiting {
      sightings.insert(.menuAfterLoading)
    }
    try require(
      actionFailureCount == 0 ? received == expected : mayFail && received == nil,
      "a menu acts on the selection or on its row",
      "\(received ?? []), not \(expected), after \(actionFailureCount) failures")
  }

  func noteSightings(among views: [View]) {
    for view in views where view.isVisibleItem {
      if view.state.isSelected && view.content is PagedPlaceholder { sightings.insert(.selectedUnloadedRow) }
      if view.state.isSelected && view.content is ListTableRow { sightings.insert(.selectedTableRow) }
      if !showsData, let shown = view.content as? ModelItem, shown != item(drawnBy: view) {
        sightings.insert(.outdatedRows)
      }
    }
  }

  /// A placeholder is left in view only while its page is late or has failed, and it says which.
  func checkPlaceholders(_ views: [View]) throws(Violation) {
    for view in views where view.isVisibleItem {
      guard let placeholder = view.content as? PagedPlaceholder, let (section, index) = view.identity?.order
      else { continue }
      sightings.insert(placeholder.hasFailed ? .failedRow : .lateRow)
      let source = sources[data.sections[section].id]
      try require(
        source?.health == (placeholder.hasFailed ? .failing : .late) && placeholder.index == index
          && (!placeholder.hasFailed || source?.paged.failure != nil),
        "a placeholder stays only while its page is late or has failed",
        "\(placeholder) at \(index), from a source that is \(String(describing: source?.health))")
    }
  }
}
