// What a restored position does, at once or when its items arrive.
extension SceneChange {
  /// A position names the item being read and seven others.
  private static let savedItemLimit = 8

  /// It is nil unless a waiting restore decides where the list is.
  func restoring(_ belief: Belief) -> [Outcome]? {
    guard belief.restore == .waiting, let saved, let first = savedItems.first else { return nil }
    let isLoading = !after.edgesWithMorePages.isEmpty
    if after.spans[.item(first)] != nil {
      let line: RuleLine = isLoading ? .restoreLoads : belief.wasClamped ? .restoreStands : .restore
      let outcome = landing(first, inPlaceOf: first, line)
      // A restore that an end has cut off is tried again.
      return [
        outcome.isClamped(in: after)
          ? Outcome(outcome.claims, outcome.lines, Belief(restore: .waiting)) : outcome
      ]
    }
    // A loader goes on until a page has come to a section that had the saved index already.
    let hadIndex =
      place(of: first, in: saved).map { items(ofSection: $0.section, in: before).count > $0.index } == true
    guard !isLoading || (hadIndex && after.items.count > before.items.count) else { return nil }
    if let neighbour = savedItems.first(where: { after.spans[.item($0)] != nil }) {
      return [landing(neighbour, inPlaceOf: neighbour, .restoreStandIn)]
    }
    for item in savedItems {
      guard let (section, index) = place(of: item, in: saved),
        let heir = items(ofSection: section, in: after).prefix(index + 1).last
      else { continue }
      var outcome = landing(heir, inPlaceOf: item, .restoreStandIn)
      outcome.belief.standIn = heir
      return [outcome]
    }
    return nil
  }

  /// It is nil unless an update has removed the row that stood in by index.
  func retryingRestore(after event: AnchorEvent, _ belief: Belief) -> [Outcome]? {
    guard case .update(let update) = event, let item = belief.standIn, after.spans[.item(item)] == nil else {
      return nil
    }
    var next = belief.with(\.standIn, nil)
    guard before.shows(.item(item)) else { return usualOutcomes(of: event, next) }
    next.restore = .waiting
    // A loader is given its chance to bring the saved item before anything stands in again.
    let awaitsPage =
      !after.edgesWithMorePages.isEmpty && savedItems.first.flatMap { after.spans[.item($0)] } == nil
    return (awaitsPage ? nil : restoring(next))?.adding(.restoreRetried) ?? updating(update, next)
  }

  /// Whether a restore is waiting for a section that is there and has no items, while other rows are in view.
  func awaitsEmptySection(_ belief: Belief) -> Bool {
    guard belief.restore == .waiting, let saved,
      let id = savedItems.first.flatMap({ place(of: $0, in: saved) })?.section
    else { return false }
    return after.sections.contains { $0.id == id && $0.items.isEmpty } && !before.shownItems.isEmpty
  }

  func endingLoads(hasStopped: Bool, _ belief: Belief) -> [Outcome] {
    let hasArrived = savedItems.first.flatMap { after.spans[.item($0)] } != nil
    let line: RuleLine = hasArrived ? .restoreLoads : .restoreGivesUp
    guard hasStopped else {
      return [Outcome([.impossible("the loading to stop, but it went on")], [line], belief)]
    }
    guard belief.restore == .waiting else { return [still(belief)].adding(line) }
    return [Outcome([.impossible("the restore to land before the loading stopped")], [line], belief)]
  }

  /// The item that was being read, and then those that may stand in for it.
  private var savedItems: [Int] {
    guard let saved, let first = saved.itemBeingRead?.item else { return [] }
    return Array(saved.successors(from: first).prefix(Self.savedItemLimit))
  }

  /// The id of an item's section, and the item's index in it.
  private func place(of item: Int, in scene: AnchorScene) -> (section: Int, index: Int)? {
    scene.place(of: item).map { (scene.sections[$0.section].id, $0.index) }
  }

  private func items(ofSection id: Int, in scene: AnchorScene) -> [Int] {
    scene.section(of: .header(section: id))?.items ?? []
  }

  /// `item` takes the distance from the safe area that `original` was saved with.
  private func landing(_ item: Int, inPlaceOf original: Int, _ line: RuleLine) -> Outcome {
    guard let saved, let old = saved.spans[.item(original)], let span = after.spans[.item(item)],
      let length = after.measuredLength(of: .item(item)), let section = after.section(of: .item(item))
    else { return Outcome([.impossible("the saved item")], [line], Belief()) }
    let (start, clear) = (
      old.start - saved.safeArea.start + after.safeArea.start, after.clearArea(for: .item(item))
    )
    let showsByFooter = section.items.last == item && start + length + section.extent.end - span.end > 0
    guard start + length <= clear.start, !showsByFooter else {
      return Outcome([.starts(.item(item), at: start)], [line], Belief(reading: item))
    }
    return Outcome(
      [.starts(.item(item), at: clear.start - length / 2)], [line, .restoreShowsHalf],
      Belief(reading: item))
  }
}
