import SeededRandom
import Waiting

@testable import ListwrightTesting

/// An app with a list or a table, over an array or a paged source, whose data changes between choosing and acting.
///
/// What an action should get is worked out from the data and the ids that were clicked. The list is asked only where to
/// put a finger.
@MainActor
final class ChoosingWorld {
  enum Act: CaseIterable {
    case openMenu, heldSwipeButton, heldPress, drag, move, copy, loadSelectedItems, selectedRanges
  }

  let list = HeadlessList(width: 300, height: 400)
  let folders = HeadlessList(width: 300, height: 400)
  /// The acts that have run, and those that have been refused.
  private(set) var tally: (ran: Set<Act>, refused: Set<Act>) = ([], [])
  private let (isPaged, isTable, holdsAllPages): (Bool, Bool, Bool)
  private let table = TableState<ChoosingRow>()
  private var data = ChoosingData()
  private var requestCount = 0
  private var source = PagedSource<ChoosingRow>(count: 0) { _ in [] }
  /// What each action that has run was given, and why any has not run.
  private var received: [[ChoosingRow]] = []
  private var failures: [ListActionFailure] = []

  init(seed: Int) {
    (isTable, isPaged, holdsAllPages) = (seed % 2 == 1, seed % 6 >= 2, seed % 6 < 4)
    source = PagedSource(count: data.rows.count, pageSize: 10, pageLimit: holdsAllPages ? 100 : 8) {
      [weak self] range in
      self?.requestCount += 1
      return self.map { Array($0.data.rows[range.clamped(to: $0.data.rows.indices)]) } ?? []
    }
    list.selectionMode = .multiple
    list.register(Probe<ChoosingRow>.self)
    list.onDiagnostic = { _ in }
    list.onActionFailure = { [unowned self] in failures.append($0) }
    folders.show {
      ListSection("folders", items: ["Done"]).onDrop(of: ChoosingRow.self) { [unowned self] rows, _ in
        received.append(rows)
      }
    }
    show()
  }

  /// Chooses some rows, changes the data and acts. It returns what went wrong, if anything did.
  func play(_ seed: Int) async -> String? {
    var random = SeededRandom(seed: seed)
    let (act, reach) = (Act.allCases.pick(&random), ChoosingData.Reach.allCases.pick(&random))
    data.refill()
    publish()
    await idle()
    let (selected, pointed) = await select(&random)
    // The rows of a paged selection are in memory once the list has rested, if they fit.
    let rests = Bool.random(using: &random)
    if rests { await idle() }
    let isSingle = [.heldSwipeButton, .heldPress].contains(act)
    let usesPointedRow =
      isSingle || ([.openMenu, .drag, .move].contains(act) && !selected.contains(pointed.id))
    let chosen = usesPointedRow ? [pointed.id] : selected
    let finish = begin(act, on: pointed)
    // The versions of the data that the source may still have when it loads the next.
    var (earlier, hidesRemoval) = ([data.rows], false)
    for _ in 0..<Int.random(in: 0...3, using: &random) {
      data.change(reach, favoring: chosen, &random)
      hidesRemoval = hidesRemoval || earlier.contains { data.hidesRemoval(of: chosen, since: $0) }
      earlier.append(data.rows)
      publish()
      switch Int.random(in: 0..<3, using: &random) {
      case 0:
        await idle()
        earlier = [data.rows]
      case 1: await turn()
      default: break
      }
    }
    let selectsOthers = [.openMenu, .drag].contains(act) && Bool.random(using: &random)
    if selectsOthers { list.selectAll() }
    (received, failures) = ([], [])
    let isAimed = await finish()
    await idle()

    var expected = data.rows.filter { chosen.contains($0.id) }
    if !isAimed || (act == .heldSwipeButton && expected.first?.verb != pointed.verb) { expected = [] }
    let mustFind = !isPaged || (reach == .near && holdsAllPages && rests && !hidesRemoval)
    let context = "\(act) after \(reach) changes got \(received.map { $0.map(\.id) })"
    guard let rows = received.first else {
      tally.refused.insert(act)
      return mustFind && !expected.isEmpty ? "\(context), not \(expected.map(\.id)): \(failures)" : nil
    }
    tally.ran.insert(act)
    let isRight = isPaged && reach == .mixed ? rows == expected.filter(rows.contains) : rows == expected
    guard received.count == 1, !rows.isEmpty, isRight, failures.isEmpty else {
      return "\(context), not \(expected.map(\.id)): \(failures)"
    }

    // The app deletes what it was given. The next Delete must find only what is left of the selection.
    data.remove(rows)
    publish()
    guard !selectsOthers, !isSingle else { return nil }
    let left = await loadSelectedItems()
    return left.allSatisfy { selected.contains($0.id) && data.rows.contains($0) }
      ? nil : "\(context), and then \(left.map(\.id)) were selected"
  }

  /// Clicks a range and perhaps one more row. Returns their ids, and a row in view that may be among them.
  private func select(_ random: inout SeededRandom) async -> (Set<Int>, ChoosingRow) {
    let first = Int.random(in: 0..<100, using: &random)
    let last = first + [0, 1, 5, 30, 90].pick(&random)
    var ids = Set(data.rows[first...last].map(\.id))
    await click(first, modifiers: [])
    await click(last, modifiers: .shift)
    var index = last
    if Bool.random(using: &random) {
      index = .random(in: 0..<195, using: &random)
      await click(index, modifiers: .control)
      ids.formSymmetricDifference([data.rows[index].id])
    }
    return (ids, data.rows[index + [0, 0, 0, 1].pick(&random)])
  }

  private func click(_ index: Int, modifiers: KeyModifiers) async {
    list.scroll(toIndex: index, in: "s", at: .center)
    // Only the pages in view are waited for, so that those of a long range may never have been loaded.
    _ = await eventually(step: turn) { list.visibleItems(PagedPlaceholder.self).isEmpty }
    list.tap(data.rows[index].id, in: "s", modifiers: modifiers)
  }

  /// Does the first half of an act, and returns the second, which says whether the user could still aim at their target.
  private func begin(_ act: Act, on row: ChoosingRow) -> () async -> Bool {
    let list = list
    func spot(x: Double) -> ListPoint? {
      list.frame(of: row.id, in: "s").map { point(x, $0.y + $0.height / 2) }.flatMap {
        (40..<390).contains($0.y) ? $0 : nil
      }
    }
    switch act {
    case .openMenu:
      list.openMenu(for: row.id, in: "s")
      return { [self] in
        defer { list.closeMenu() }
        if list.openedMenu?.entries.first?.isEnabled == false { await idle() }
        // A menu whose rows cannot be loaded closes, and opening another would be a new choice.
        list.settle()
        if list.openedMenu != nil { list.perform("Delete", on: row.id, in: "s") }
        return true
      }
    case .heldSwipeButton, .heldPress:
      list.actsAsFinger = true
      let start = spot(x: 290) ?? .zero
      if act == .heldSwipeButton { list.pan(from: start, by: -100) }
      list.settle()
      list.press(at: start)
      return { [self] in
        if act == .heldPress { await idle() } else { list.settle() }
        let end = spot(x: 290)
        list.release(at: end ?? point(-50, -50))
        list.actsAsFinger = false
        return end != nil
      }
    case .drag:
      list.beginDrag(row.id, in: "s")
      return { [folders] in
        folders.beginDrag(from: list)
        folders.drag(to: point(100, 22))
        folders.drop()
        return true
      }
    case .move:
      list.beginDrag(row.id, in: "s")
      return { [self] in
        await idle()
        // The section's start is a new place for all but a run of rows that is there already.
        let isAtStart = data.rows.first.map {
          list.selection.contains(ItemKey($0.id, in: "s")) || $0.id == row.id
        }
        list.scroll(toEdge: .start)
        await idle()
        list.drag(to: point(100, (list.frame(of: data.rows.first?.id ?? -1, in: "s")?.y ?? 0) + 2))
        let isAimed = isAtStart == false && data.rows.contains { $0.id == row.id }
        if isAimed { list.drop() } else { list.press(.escape) }
        return isAimed
      }
    case .copy:
      return { [self] in
        // With nothing selected the focused row is copied.
        await idle()
        list.copy([ChoosingRow(id: -1)], in: "s")
        if list.selectionCount > 0 { list.copySelection() }
        await idle()
        let lines = (list.clipboard ?? "").split(separator: "\n").map(String.init)
        let current = Dictionary(uniqueKeysWithValues: data.rows.map { ($0.line, $0) })
        let rows = lines.map { current[$0] ?? ChoosingRow(id: -1) }
        if list.clipboard != ChoosingRow(id: -1).line { received.append(rows) }
        return true
      }
    case .loadSelectedItems:
      return { [self] in
        let rows = await loadSelectedItems()
        if !rows.isEmpty { received.append(rows) }
        return true
      }
    case .selectedRanges:
      return { [self] in
        if list.selectedRanges(in: "s").isEmpty { await idle() }
        let rows = list.selectedRanges(in: "s").flatMap { data.rows[$0.clamped(to: data.rows.indices)] }
        if !rows.isEmpty { received.append(rows) }
        return true
      }
    }
  }

  /// Gives none if the list refuses.
  private func loadSelectedItems() async -> [ChoosingRow] {
    var result: [ChoosingRow]?
    Task { result = (try? await list.loadSelectedItems(ChoosingRow.self)) ?? [] }
    _ = await eventually(step: turn) { result != nil }
    return result ?? [ChoosingRow(id: -1)]
  }

  private func publish() { isPaged ? source.invalidate(count: data.rows.count) : show() }

  private func show() {
    let column = ListColumn<ChoosingRow>("Id", \.id)
    switch (isTable, isPaged) {
    case (false, false): show(ListSection("s", items: data.rows).layout(.list(height: .fixed(32))))
    case (false, true): show(ListSection("s", source: source).layout(.list(height: .fixed(32))))
    case (true, false): show(ListTable("s", items: data.rows, state: table) { column })
    case (true, true): show(ListTable("s", source: source, state: table) { column })
    }
  }

  private func show(_ section: some ItemSection<ChoosingRow>) {
    list.show { [unowned self] in
      section
        .menu { rows in RowAction("Delete") { self.received.append(rows) } }
        .actions { row in RowAction(row.verb) { self.received.append([row]) } }
        .onSelect { self.received.append([$0]) }
        .onMove { move in
          let ids = Set(move.items.map(\.id))
          self.received.append(self.data.rows.filter { ids.contains($0.id) })
        }
        .copies(\.line)
        .dragsOut()
    }
  }

  /// Runs passes, and lets the loads that they have started end.
  private func turn() async {
    list.settle()
    await Task {}.value
    list.settle()
  }

  /// Takes turns until one has asked for no page.
  private func idle() async {
    var seen = -1
    _ = await eventually(step: turn) {
      defer { seen = requestCount }
      return seen == requestCount
    }
  }
}
