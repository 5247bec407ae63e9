import ListwrightTesting
import SeededRandom

// The steps and the promises of section controllers.
extension ModelWorld {
  /// Remembers a controller without keeping it alive, since that is the list's job.
  struct MadeController {
    weak var controller: ModelController?
  }

  private var liveControllers: [ModelController] { madeControllers.compactMap(\.controller) }

  func controlled(_ section: ModelSection) -> ControlledSection {
    ControlledSection(section.id, model: section) { [unowned self] in
      let controller = ModelController(id: section.id) { [unowned self] in describe($0) }
      madeControllers.append(MadeController(controller: controller))
      return controller
    }
  }

  /// Gives a section a controller, or takes its controller away.
  func toggleController(_ random: inout SeededRandom) {
    guard !data.hasRepeats, let index = data.sections.indices.randomElement(using: &random) else { return }
    data.sections[index].isControlled.toggle()
    show(animated: true)
  }

  /// Has one controller drop some of its rows, without the screen showing anything.
  func updateController(_ random: inout SeededRandom) throws(Violation) {
    let controllers = liveControllers
    guard let chosen = controllers.randomElement(using: &random),
      let index = data.sections.firstIndex(where: { $0.id == chosen.id })
    else { return }
    let hidden = data.sections[index].items.map(\.id).filter { _ in Int.random(in: 0..<5, using: &random) == 0
    }
    data.sections[index].items.removeAll { hidden.contains($0.id) }
    chosen.hiddenIDs.formUnion(hidden)
    let (counts, updates) = (controllers.map(\.askCount), updateCount)
    chosen.context?.update(completion: makeCompletion())
    _ = list.offset
    guard updateCount == updates else { return }
    let asked = zip(controllers, counts).map { $0.askCount - $1 }
    try require(
      asked == controllers.map { $0 === chosen ? 1 : 0 },
      "a controller's update asks only that controller",
      "they were asked \(asked) times")
  }

  /// There is one controller for each id that has one, and it is the same for as long as that lasts.
  func checkControllers() throws(Violation) {
    let wanted = data.sections.filter(\.isControlled).map(\.id).sorted()
    let live = liveControllers.map(\.id).sorted()
    try require(live == wanted, "a controller lives as long as its id", "\(live) live for \(wanted)")
    let remade = madeControllers.dropFirst(checkedControllers.count).compactMap(\.controller?.id)
      .filter(checkedControllers.ids.contains)
    try require(remade.isEmpty, "a controller lives as long as its id", "\(remade) were made again")
    checkedControllers = (madeControllers.count, wanted)
  }
}
