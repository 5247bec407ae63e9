import Foundation
import ListwrightTesting
import SeededRandom

// The steps and the promises of saving and restoring a position.
extension ModelWorld {
  /// A stored position, and what was on screen when it was saved.
  struct Bookmark {
    var position: ListPosition
    /// The gravity edge, if the list rested there and had no more pages to load there.
    var edge: ListEdge?
    /// How far each item in view started from the safe area.
    var distances: [ItemKey: Double]
  }

  /// Saves the position, and opens it in a new list whose items arrive only afterwards.
  func savePosition() throws(Violation) {
    guard comeToRest() else { return }
    let stored = try? JSONDecoder().decode(ListPosition.self, from: JSONEncoder().encode(list.savedPosition))
    guard let position = stored, position == list.savedPosition else {
      throw Violation(promise: "a position survives its coding", detail: "\(list.savedPosition)")
    }
    let rests = isAt(list.gravity, in: list) && pagers[list.gravity]?.phase ?? .finished == .finished
    let shown = Set(
      list.drawnViews.filter(\.isVisibleItem).compactMap(item(drawnBy:)).map { AnyHashable($0.id) })
    let saved = Bookmark(
      position: position, edge: rests ? list.gravity : nil,
      distances: distances(of: data.keys.filter { shown.contains($0.id) }, in: list))
    bookmark = saved
    let fresh = makeTwin()
    fresh.restore(position)
    fresh.show {}
    fresh.settle()
    try require(fresh.savedPosition == position, "a restore waits for its items", "\(fresh.savedPosition)")
    fresh.show { for section in data.sections { section.plainContent(axis: list.axis) } }
    fresh.settle()
    try checkLanding(of: saved, in: fresh)
    for section in data.sections {
      let (old, new) = (list.carouselOffset(in: section.id), fresh.carouselOffset(in: section.id))
      try require(
        abs((old ?? 0) - (new ?? 0)) < 0.01, "a restore includes the carousels",
        "\(old ?? 0) became \(new ?? 0)")
    }
  }

  /// Goes back to the saved position, whatever has happened to the list since.
  func restorePosition() async throws(Violation) {
    guard let bookmark, comeToRest(), Set(data.keys).isSuperset(of: bookmark.distances.keys),
      !bookmark.distances.isEmpty
    else { return }
    list.restore(bookmark.position)
    await settleWithLoads()
    try checkLanding(of: bookmark, in: list)
  }

  /// Ends whatever is under way, and returns whether each drawn frame can then be found by its item's id.
  func comeToRest() -> Bool {
    guard list.isOnScreen, !data.hasRepeats, showsData else { return false }
    armed = nil
    endGestures()
    // A carousel that glides out of view asks for no frames, so settling alone would not end its glide.
    list.advance(by: 2)
    list.settle()
    return showsData
  }

  /// The list is at the saved edge, or an item that was in view is at its old distance, or an end is in the way.
  private func checkLanding(of saved: Bookmark, in list: HeadlessList) throws(Violation) {
    let now = distances(of: Array(saved.distances.keys), in: list)
    let room = viewportLength - startInset - endInset
    let middle = room / 2
    // A distance is not kept past the end of a smaller viewport, or for a row that starts far above this one.
    let isCheckable =
      saved.distances.values.contains { (0..<room).contains($0) }
      && saved.distances.values.allSatisfy { $0 > -viewportLength / 4 }

    // An item whose distance lies past the end of the viewport goes to the middle.
    let isInPlace = saved.distances.contains { key, distance in
      let expected = distance + safeStart < viewportLength ? distance : middle
      return abs((now[key] ?? .nan) - expected) < 0.01
    }
    // An item that has become too short to reach the viewport from its distance shows its second half.
    let isHalfShown = saved.distances.contains { key, distance in
      guard let span = list.frame(of: key.id, in: key.section).map(span) else { return false }
      let length = span.end - span.start
      return distance + safeStart + length <= 0 && abs(span.start - safeStart + length / 2) <= 0.51 / scale
    }
    let holds =
      saved.edge.map { isAt($0, in: list) || isInPlace }
      ?? (isInPlace || isHalfShown || !isCheckable || isAt(.start, in: list) || isAt(.end, in: list))
    try require(holds, "a restore lands exactly", "\(saved.distances) gave\n\(list.snapshot)")
  }

  private func isAt(_ edge: ListEdge, in list: HeadlessList) -> Bool {
    (edge == .start ? list.offset : list.contentLength - viewportLength - list.offset) < 0.5
  }

  private var safeStart: Double {
    list.axis == .vertical ? list.safeAreaInsets.top : list.safeAreaInsets.leading
  }

  private func distances(of keys: [ItemKey], in list: HeadlessList) -> [ItemKey: Double] {
    // A card that its carousel has scrolled away is not drawn, and still has its place along the list.
    restingSpans(in: list).filter { keys.contains($0.key) }.mapValues { $0.start - safeStart }
  }
}
