import SeededRandom

@testable import ListwrightTesting

// The steps and the promises of edit mode, menus, selecting on the desktop, and dragging out.
extension ModelWorld {
  var canSelectSeveral: Bool { list.isEditing || list.selectionMode == .multiple }

  /// The ids that an action on an item concerns, in the data's own order.
  private func targets(of key: ItemKey) -> [Int] {
    let selection = list.selection
    return (selection.contains(key) ? data.keys.filter(selection.contains) : [key]).compactMap {
      $0.id as? Int
    }
  }

  func checkRowStates(_ views: [View]) throws(Violation) {
    let current = views.filter { $0.identity?.isRemoved == false }
    try require(
      current.allSatisfy { $0.state.isEditing == list.isEditing }, "every cell knows the mode", list.snapshot)
    try require(current.count(where: \.state.isHovered) <= 1, "one cell at most is hovered", list.snapshot)
    try require(
      !current.contains { $0.state.isDropTarget || $0.state.isMenuTarget }
        && !views.contains { $0.content is ListOverlay },
      "a gesture leaves nothing behind", list.snapshot)
  }

  func selectAll() throws(Violation) {
    guard comeToRest(), canSelectSeveral else { return }
    list.selectAll()
    try require(
      list.selectionCount == data.keys.count
        && list.selectedItems(ModelItem.self) == data.sections.flatMap(\.items),
      "select all takes every item in order", "\(list.selectionCount)")
  }

  func openMenu(of key: ItemKey) throws(Violation) {
    guard comeToRest() else { return }
    let expected = targets(of: key)
    // A row of no length cannot be shown, and so has no menu.
    guard list.perform("Note", on: key.id, in: key.section) else { return }
    try require(
      received == expected, "a menu acts on the selection or on its row", "\(received ?? []), not \(expected)"
    )
  }

  func typeName(of key: ItemKey) throws(Violation) {
    guard comeToRest() else { return }
    list.pressKeys("\(key.id)")
    try require(
      list.focusedItem.map { "\($0.id)".hasPrefix("\(key.id)") } == true,
      "typing goes to a name that starts so",
      "\(key.id) went to \(String(describing: list.focusedItem))")
  }

  func moveByKey(_ random: inout SeededRandom) throws(Violation) {
    guard comeToRest() else { return }
    let (before, focused) = (data.keys.map(\.id), list.focusedItem?.id)
    list.press([.up, .down, .left, .right].pick(&random), modifiers: .alt)
    try require(
      Set(data.keys.map(\.id)) == Set(before) && data.keys.count == before.count
        && list.focusedItem?.id == focused,
      "a move loses nothing, and the focus goes with it", "\(before) became \(data.keys)")
  }

  func lift(at spot: ListPoint) {
    if !dragsOut { list.begin(GestureStart(.longPress, at: spot, by: .finger)) }
  }

  func cancelDrag() { list.gesture?.end(isCancelled: true) }

  /// Draws a rubber band, perhaps through an update, and checks it against the frames that are drawn.
  func sweep(to end: ListPoint, _ random: inout SeededRandom) throws(Violation) {
    let start = ListPoint(
      x: .random(in: 0...size.width, using: &random), y: .random(in: 0...size.height, using: &random))
    guard comeToRest() else { return }
    let (before, drag) = (
      Set(list.selection.map(\.id)), GestureStart(.drag(end.movement(from: start)), at: start, by: .pointer)
    )
    // A pointer would move a row that can be moved.
    allowsMoves = false
    defer { allowsMoves = true }
    guard list.engine.input.scope(of: drag) == .list, let gesture = list.engine.input.begin(drag) else {
      return
    }
    _ = list.offset
    if Bool.random(using: &random) { update(&random, animated: false) }
    // An observed description animates whatever the step asks, and a band goes by where the rows will rest.
    list.advance(by: 0.05)
    list.advance(by: 10)
    let (band, views, selection) = (list.rubberBand, list.drawnViews, list.selection)
    let isCancelled = Bool.random(using: &random)
    gesture.end(isCancelled: isCancelled)
    guard let band else { return }
    for view in views where view.isVisible && view.identity?.kind == nil && view.identity?.isRemoved == false
    {
      guard let id = view.identity?.item, let section = view.identity?.section, !list.isEditing,
        !(view.content is PagedPlaceholder)
      else { continue }
      let frame = view.frame
      let overlap = min(
        min(frame.maxX - band.x, band.maxX - frame.x), min(frame.maxY - band.y, band.maxY - frame.y))
      try require(
        abs(overlap) < 0.01 || selection.contains(ItemKey(id, in: section)) == (overlap > 0),
        "a band selects what it touches", "\(id) at \(frame), with the band at \(band)")
    }
    let expected = isCancelled ? Set(data.keys.filter { before.contains($0.id) }) : selection
    try require(
      list.selection == expected, "a cancelled band puts the selection back",
      "\(list.selection), not \(expected)")
  }

  /// Drags an item out to a point, perhaps through an update, and drops it.
  func dragOut(to spot: ListPoint, _ random: inout SeededRandom) throws(Violation) {
    guard dragsOut, comeToRest(), let key = list.item(at: ListPoint(x: size.width / 2, y: size.height / 2))
    else {
      return
    }
    let carried = targets(of: key)
    (received, dropTarget) = (nil, nil)
    let lift = GestureStart(.longPress, at: ListPoint(x: size.width / 2, y: size.height / 2), by: .finger)
    guard list.engine.input.scope(of: lift) == .platform, let gesture = list.engine.input.begin(lift),
      let payload = gesture.payload
    else { return }
    _ = list.engine.input.moveDrop(of: payload, to: spot)
    if Bool.random(using: &random) { update(&random, animated: .random(using: &random)) }
    list.advance(by: 0.1)
    let (marked, ids) = (
      list.drawnViews.first(where: \.state.isDropTarget)?.identity?.item, data.keys.map(\.id)
    )
    _ = list.engine.input.drop(payload, at: spot)?.deliver()
    gesture.end(isCancelled: false)
    try require(
      dropTarget.map(AnyHashable.init) == marked, "a drop lands where it was shown",
      "\(String(describing: dropTarget))")
    let remaining = ids.compactMap { $0 as? Int }.filter(carried.contains)
    try require(
      received == nil || (received == remaining && !carried.contains(dropTarget ?? -1)),
      "a drop brings what is left of what was lifted to another row",
      "\(received ?? []), not \(remaining), onto \(dropTarget ?? -1)")
    try require(
      Set(data.keys.map(\.id)) == Set(ids) && data.keys.count == ids.count, "a drop loses nothing",
      "\(data.keys)")
  }
}
