import ListwrightTesting

// The app is launched again, and restores its position while its data arrives in various ways.
extension ReadingWorld {
  func reopen() throws(Violation) {
    guard try relaunch(showing: { _ in [] }) else { return }
    try showAll()
  }

  /// The rows up to the one being read come first, so the end of the list keeps the restore from landing.
  func reopenInParts() throws(Violation) {
    let hasRelaunched = try relaunch { _ in
      guard let last = scene.items.last(where: scene.itemsBeingRead.map(\.item).contains),
        let (section, index) = place(of: last)
      else { return [] }
      var sections = Array(data.sections[...section])
      if !sections[section].layout.isCarousel {
        sections[section].items = Array(sections[section].items[...index])
      }
      return sections
    }

    guard hasRelaunched else { return }
    try showAll()
  }

  /// The sections that were in view come last, and by then the list has been scrolled.
  func cancelRestore() throws(Violation) {
    let other = makeSection()
    guard try relaunch(showing: { _ in [other] }) else { return }
    withheld.insert(other, at: 0)
    switch Int.random(in: 0..<3, using: &random) {
    case 0 where scene.roomBefore + scene.roomAfter > 1: try scroll(by: scene.isAt(.start) ? 50 : -50)
    case 1: try press(.pageDown)
    default: try requestEdge()
    }
    try showAll()
  }

  func restoreWithoutItem() throws(Violation) {
    let removesAll = chance(2)
    try relaunch { shown in
      data.sections.map { section in
        var changed = section
        changed.items.removeAll { shown.prefix(removesAll ? shown.count : 1).contains($0.id) }
        return changed
      }
    }
    try requestEdge()
  }

  /// The section that was in view arrives in pages, with the saved items or without them.
  func restoreWithLoader() async throws(Violation) {
    try scroll(by: 7)
    let shown = scene.items(in: .viewport)
    guard let (index, position) = place(of: shown.first), place(of: shown.last)?.section == index,
      position > 2,
      !data.sections[index].layout.isCarousel
    else { return }
    var section = data.sections[index]
    var coming =
      chance(2)
      ? Array(section.items.dropFirst(2)) : section.items.dropFirst(2).filter { !shown.contains($0.id) }
    section.items.removeLast(section.items.count - 2)
    guard try relaunch(scrolls: false, hasLoader: true, showing: { _ in [section] }) else { return }
    // The loader never finishes, so only the restore and the distance to the end can stop it.
    let limit = position + shown.count + 150
    while data.sections[0].items.count < limit {
      if coming.count < 6 { coming += makeItems(6) }
      let page = Array(coming.prefix(6))
      coming.removeFirst(6)
      guard try await deliver(page, at: .end, to: (0, data.sections[0].items.count), isLast: false) else {
        break
      }
      try did(.update(.page(page.map(\.id))))
    }
    try did(.loadingEnded(hasStopped: data.sections[0].items.count < limit))
  }

  /// Saves the position, restores it in a new list, and shows that list the sections that `first` gives.
  ///
  /// `first` is given the items that were in view. It does nothing, and returns false, if there were none
  /// or the list was at one of its ends.
  @discardableResult
  private func relaunch(
    scrolls: Bool = true, hasLoader: Bool = false, showing first: ([Int]) -> [ModelSection]
  ) throws(Violation) -> Bool {
    if scrolls { try scroll(by: [-7, 7, 250].pick(&random)) }
    let (saved, position) = (scene, list.savedPosition)
    guard !saved.isAt(.start), !saved.isAt(.end), !saved.items(in: .clearAsDrawn).isEmpty else {
      return false
    }
    let sections = first(saved.items(in: .viewport))
    withheld = data.sections
    openList()
    if hasLoader { setLoader(at: .end) }
    data.sections = []
    list.restore(position)
    try did(.restore(saved))
    data.sections = sections
    show()
    try did(.update(.description))
    return true
  }

  private func showAll() throws(Violation) {
    try update { data.sections = withheld }
  }
}
