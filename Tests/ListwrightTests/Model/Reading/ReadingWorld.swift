import ListwrightTesting
import SeededRandom

/// A list, an app and a reader. It tells the oracle of each thing that they do, and of what is then drawn.
@MainActor
final class ReadingWorld {
  typealias Element = AnchorScene.Element

  private(set) var list: HeadlessList
  private(set) var oracle: AnchorOracle
  var data = ModelData(hasRepeats: false, hasBadSizes: false)
  /// The source of every choice in the current step.
  var random: SeededRandom
  var size = ListSize(width: 320, height: 400)
  /// Lengths that cells have taken on by themselves.
  var grown: [Int: Double] = [:]
  /// What each cell last measured as.
  var measured: [Int: Double] = [:]
  /// What each measured as when it was last seen to show.
  var shown: [Int: Double] = [:]
  var loaders: [ListEdge: ModelLoader] = [:]
  /// What the next load does to the data.
  var nextPage: () -> Void = {}
  var pressed: Element?
  /// The data that a new launch has not been given yet.
  var withheld: [ModelSection] = []
  /// What the app has been told was tapped.
  var selected: [Element] = []
  /// What the app does to its data when an item is tapped.
  var onTap: (() -> Void)?
  /// The item that the next description holds.
  var held: Int?
  /// It starts far above the ids that `data` gives out.
  var lastID = 1_000_000
  private let scale: Double

  init(seed: Int) {
    random = SeededRandom(seed: ~seed)
    scale = [1, 2, 3].pick(&random)
    list = HeadlessList(width: size.width, height: size.height)
    list.axis = [.vertical, .vertical, .horizontal].pick(&random)
    list.layoutDirection = [.leftToRight, .rightToLeft].pick(&random)
    list.gravity = [.start, .start, .end].pick(&random)
    oracle = AnchorOracle(AnchorScene(viewport: Span(start: 0, end: 0), safeArea: Span(start: 0, end: 0)))
    openList()
    data.sections = (0..<[1, 2, 3].pick(&random)).map { _ in makeSection() }
    show()
    oracle.open(drawScene())
  }

  /// Plays `steps` until one breaks the rule.
  static func play(seed: Int, _ steps: [ReadingStep]) async -> (
    violation: Violation?, counts: [RuleLine: Int]
  ) {
    let world = ReadingWorld(seed: seed)
    do throws(Violation) {
      for step in steps { try await world.perform(step) }
      return (nil, world.oracle.counts)
    } catch {
      return (error, world.oracle.counts)
    }
  }

  /// The scene after the last event.
  var scene: AnchorScene { oracle.scene }

  /// Has the oracle judge what an event did. If `settles` is false, the next event interrupts its animation.
  func did(_ event: AnchorEvent, settles: Bool = true) throws(Violation) {
    try oracle.check(event, gave: drawScene(settles: settles))
  }

  /// Replaces the list with an empty one that has the same settings, as a new launch of the app does.
  func openList() {
    let old = list
    list = HeadlessList(width: size.width, height: size.height, scale: scale)
    (list.axis, list.layoutDirection, list.gravity) = (old.axis, old.layoutDirection, old.gravity)
    list.safeAreaInsets = old.safeAreaInsets
    list.onDiagnostic = { _ in }
    // Rows wrap as text does, so a resize or a layout switch changes their lengths. Headers do not.
    list.measure(ModelItem.self) { [unowned self] item, breadth in
      let length =
        grown[item.id]
        ?? (item.length * (item.id < 0 ? 1 : breadth < 300 ? 1.5 : breadth > 450 ? 0.5 : 1)).rounded()
      measured[item.id] = length
      return length
    }
    (measured, shown) = ([:], [:])
    loaders = [:]
    let sections = data.sections
    data.sections = []
    oracle.open(drawScene())
    data.sections = sections
  }

  func show(animated: Bool = true) {
    list.show(animated: animated) {
      for section in data.sections {
        let header = section.headerItem.map { item in
          ListRow(item).onSelect { [unowned self] in
            selected.append(.header(section: section.id))
          }
        }
        section.described(axis: list.axis, row: ModelWorld.row)
          .header(header, height: .estimated(ModelSection.headerEstimate), pinned: section.isPinned)
          .holding(held)
          .onSelect { [unowned self] in
            selected.append(.item($0.id))
            onTap?()
          }
      }
    }
  }

  func chance(_ odds: Int) -> Bool { Int.random(in: 0..<odds, using: &random) == 0 }

  private func perform(_ step: ReadingStep) async throws(Violation) {
    random = SeededRandom(seed: step.seed)
    switch step.kind {
    case .update: try update(editNearView)
    case .resort: try update(resort)
    case .removeShown: try update(removeShown)
    case .moveShown: try update(moveShown)
    case .updateOffScreen: try updateOffScreen()
    case .growCell: try growCell(scene.drawnItems.randomElement(using: &random))
    case .resize: try resize()
    case .inset: try changeInsets()
    case .switchLayout: try switchLayout()
    case .thereAndBack: try goThereAndBack()
    case .reshapeCarousel: try reshapeCarousel()
    case .scroll: try scroll(by: Double(Int.random(in: 1...380, using: &random)) * [-1, 1, 1].pick(&random))
    case .jump: try scroll(by: [-1e9, -900, 900, 1e9].pick(&random))
    case .straddleTwoRows: try straddleTwoRows()
    case .drag: try drag()
    case .pan: try pan()
    case .tap, .holdPress:
      try press(scene.shownItems.map(Element.item), holds: step.kind != .tap)
    case .tapHeader: try tapHeader()
    case .key: try pressKeys()
    case .edit: try edit()
    case .endEditing: try endEditing()
    case .request: try request(.undisturbed)
    case .requestTwice: try request(.replacedAnother)
    case .updateDuringRequest: try request(.metUpdate)
    case .requestEdge: try requestEdge()
    case .load: try await load()
    case .loadDuringScroll: try await loadDuringScroll()
    case .toggleLoader: try toggleLoader()
    case .reopen: try reopen()
    case .reopenInParts: try reopenInParts()
    case .reopenBeforeItems: try reopenBeforeItems()
    case .reopenShrunk: try reopenShrunk()
    case .cancelRestore: try cancelRestore()
    case .restoreWithLoader: try await restoreWithLoader()
    case .restoreWithoutItem: try restoreWithoutItem()
    case .stopFollowing: try stopFollowing()
    case .restNearEnd: try restNearEnd()
    case .holdPressAtEdge: try holdPressAtEdge()
    case .tapToGrow: try tapToGrow()
    case .holdInDescription: try holdInDescription()
    case .shrinkAnchor: try shrinkAnchor()
    case .swapNeighbors: try swapNeighbors()
    case .loadBehindSkeletons: try await loadBehindSkeletons()
    case .requestAmongPages: try await requestAmongPages()
    case .reopenBehindSkeletons: try reopenBehindSkeletons()
    case .episode:
      let (line, play) = Episode.all[step.seed % Episode.all.count]
      let episode = Episode(axis: list.axis, direction: list.layoutDirection, scale: scale, random: random)
      try oracle.check(line, await play(episode))
    }
  }
}
