import ListwrightTesting
import SeededRandom

// The steps and the promises of asking a list and steering it.
extension ModelWorld {
  /// What any list answers, against what this one's host was told to draw.
  func checkAnswers(against views: [View]) throws(Violation) {
    let hosted: any HostedList = list
    try require(
      hosted.visibleItems(ModelItem.self) == list.visibleItems(ModelItem.self),
      "a list answers with what it draws", list.snapshot)
    try require(landings.allSatisfy { $0 <= 1 }, "a request completes once", "\(landings)")
    guard !data.hasRepeats,
      let view = views.last(where: {
        $0.isVisible && $0.identity?.kind == nil && $0.identity?.isRemoved == false
      }),
      let section = view.identity?.section, let id = view.identity?.item
    else { return }
    let frame = hosted.frame(of: id, in: section)
    let error = frame.map {
      abs($0.x - view.frame.x) + abs($0.y - view.frame.y) + abs($0.width - view.frame.width)
    }
    try require(
      error ?? 1 < 0.01, "a list answers with what it draws",
      "\(id) is at \(view.frame), not \(String(describing: frame))")
  }

  func steer(_ random: inout SeededRandom) {
    landings.append(0)
    let completion = { [unowned self, number = landings.count - 1] (_: Bool) in landings[number] += 1 }
    let (key, animated) = (
      data.keys.randomElement(using: &random) ?? ItemKey(0, in: 0), Bool.random(using: &random)
    )
    switch Int.random(in: 0..<4, using: &random) {
    case 0: list.scroll(toSection: key.section, animated: animated, completion: completion)
    case 1: list.scroll(toOffset: [-5, 300, 1e9].pick(&random), animated: animated, completion: completion)
    case 2: list.scroll(to: key, at: .end, margin: 10, animated: animated, completion: completion)
    default:
      list.scrollCarousel(to: key.id, in: key.section, at: .start, animated: animated, completion: completion)
    }
  }

  /// Gives a section something that changes where its elements are, or takes that away.
  func changeFeature(_ random: inout SeededRandom) {
    guard let index = data.sections.indices.randomElement(using: &random) else { return }
    data.sections[index].feature = (ModelSection.Feature.allCases + [nil]).pick(&random)
    show(animated: false)
  }

  /// Reserves room for an item, and checks that it stays through updates and resizes until a request ends that.
  func reserveRoom(_ random: inout SeededRandom) async throws(Violation) {
    guard comeToRest(), edited == nil, let key = data.keys.suffix(3).randomElement(using: &random),
      await load(key)
    else {
      return
    }
    list.scroll(to: key, at: .start, reservingRoom: true, animated: .random(using: &random))
    for _ in 0..<3 {
      list.settle()
      guard let section = data.sections.first(where: { $0.items.contains { AnyHashable($0.id) == key.id } }),
        let start = restingSpans(in: list)[ItemKey(key.id, in: section.id)]?.start
      else { break }
      let goal = startInset + (section.isPinned ? section.header ?? 0 : 0)
      try require(
        abs(start - goal) < 0.51 || (list.offset < 0.5 && start < goal), "a question stays at the top",
        "\(key) is at \(start), not \(goal)")
      if Bool.random(using: &random) {
        data.edit(using: &random)
        show(animated: true)
      } else {
        size.height = [150, 400, 640].pick(&random)
        list.resize(width: size.width, height: size.height)
      }
    }
    list.scroll(toEdge: .end)
  }
}
