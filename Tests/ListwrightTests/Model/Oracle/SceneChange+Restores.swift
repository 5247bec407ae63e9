// What a restored position does, at once or when its items arrive.
extension SceneChange {
  /// It is nil unless a waiting restore decides where the list is.
  func restoring(_ belief: Belief) -> [Outcome]? {
    guard belief.restore == .waiting, let saved else { return nil }
    let isLoading = after.edgesWithMorePages.contains(.end)
    if hasItem(of: saved) {
      let line: RuleLine = isLoading ? .restoreLoads : belief.wasClamped ? .restoreStands : .restore
      return landing(saved.itemsBeingRead.map { ($0.item, $0.item) }, line, standsIfCutOff: true)
    }
    let outcomes = landing(
      standIns(for: saved, requiresIndex: isLoading), .restoreStandIn, standsIfCutOff: false)
    // The rule does not say how long a page is, so a restore may give up at any time after passing its index.
    if isLoading || awaitsSection(of: saved) { return outcomes + [Outcome([], [], belief)] }
    return outcomes.isEmpty ? nil : outcomes
  }

  func endingLoads(hasStopped: Bool, _ belief: Belief) -> [Outcome] {
    let hasArrived = saved.map(hasItem) == true
    let line: RuleLine = hasArrived ? .restoreLoads : .restoreGivesUp
    guard hasStopped else {
      return [Outcome([.impossible("the loading to stop, but it went on")], [line], belief)]
    }
    guard belief.restore == .waiting else { return [still(belief)].adding(line) }
    return [Outcome([.impossible("the restore to land before the loading stopped")], [line], belief)]
  }

  /// Whether the saved item's section has no items yet, while nothing that showed clearly with it is there.
  private func awaitsSection(of saved: AnchorScene) -> Bool {
    let filled = Set(after.sections.filter { !$0.items.isEmpty }.map(\.id))
    return !standIns(for: saved).isEmpty
      && saved.items(in: .clearAsDrawn).allSatisfy { after.spans[.item($0)] == nil }
      && saved.itemsBeingRead.contains {
        saved.section(of: .item($0.item)).map { filled.contains($0.id) } == false
      }
  }

  private func hasItem(of saved: AnchorScene) -> Bool {
    saved.itemsBeingRead.allSatisfy { after.spans[.item($0.item)] != nil }
  }

  /// The saved items that are still there, or else the items that now have their indices.
  private func standIns(for saved: AnchorScene, requiresIndex: Bool = false) -> [(saved: Int, now: Int)] {
    let shown = saved.items(in: .viewport)
    let present = shown.filter { after.spans[.item($0)] != nil }
    let neighbours: [(saved: Int, now: Int)] = present.map { ($0, $0) }
    // A neighbour that a bar or a pinned view covered may not have been saved.
    if present.contains(where: { saved.shows(.item($0), in: .clearAsDrawn) }) { return neighbours }
    return neighbours
      + shown.compactMap { item in
        guard let section = saved.section(of: .item(item)), let index = section.items.firstIndex(of: item),
          let items = after.sections.first(where: { $0.id == section.id })?.items,
          index < items.count || !requiresIndex
        else { return nil }
        return items.prefix(index + 1).last.map { (item, $0) }
      }
  }

  /// Any of the pairs may be the one that takes its saved distance from the safe area.
  private func landing(_ pairs: [(saved: Int, now: Int)], _ line: RuleLine, standsIfCutOff: Bool) -> [Outcome]
  {
    pairs.flatMap { pair -> [Outcome] in
      guard let saved, let start = saved.spans[.item(pair.saved)]?.start else { return [] }
      var positions = [start - saved.safeArea.start + after.safeArea.start]
      // An item that is now too short to show from there may be anywhere in view.
      if let span = after.spans[.item(pair.now)],
        positions[0] + span.length <= after.span(of: .clearForSection, for: .item(pair.now)).start,
        after.shows(.item(pair.now), in: .viewport)
      {
        positions.append(span.start)
      }
      return positions.flatMap { position -> [Outcome] in
        let claim = Outcome.Claim.starts(.item(pair.now), at: position)
        let landed = [Belief(), Belief(reading: pair.now)].map { Outcome([claim], [line], $0) }
        guard landed[0].isClamped(in: after) else { return landed }
        return [Outcome([claim], [line], Belief(restore: .waiting))] + (standsIfCutOff ? [] : landed)
      }
    }
  }
}
