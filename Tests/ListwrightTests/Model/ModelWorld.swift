import ListwrightTesting
import SeededRandom

struct Violation: Error {
  var promise: String
  var detail: String
}

/// A list, an app that feeds it, and what that app can expect of it.
@MainActor
final class ModelWorld {
  let list: HeadlessList
  var data: ModelData { didSet { updateSources() } }
  /// The source of each section that has been paged, and the state of each that has been a table.
  var sources: [Int: ModelSource] = [:]
  private var tableStates: [Int: TableState<ModelItem>] = [:]
  var size = ListSize(width: 320, height: 400)
  let scale: Double
  /// Lengths that cells have taken on by themselves.
  var grown: [Int: Double] = [:]
  /// The lengths that each cell has been measured as. The headers share one id.
  var measured: [Int: Set<Double>] = [:]
  var completions: [Int] = []
  /// How many times each request that has a completion has called it.
  var landings: [Int] = []
  var appeared: Set<ItemKey> = []
  var eventFaults: [String] = []
  var isLifting = false
  /// An update that the next callback of any kind makes.
  var armed: (() -> Void)?
  /// The selected ids at the last check that could know them, and the rows that each paged section had then.
  var selected: (ids: Set<Int>, pagedRows: [[ModelItem]])?
  var prefetched: Set<ItemKey> = []
  /// How many times the app has shown its data.
  var updateCount = 0
  /// The distinct times at which it did so.
  var updateTimes: [Double] = []
  let store = ModelStore()
  var isObserving = false
  /// How many times the list has run the closure of `observe`.
  var observedCount = 0
  var madeControllers: [MadeController] = []
  /// How many controllers had been made at the last check, and the ids that had one then.
  var checkedControllers: (count: Int, ids: [Int]) = (0, [])
  var pagers: [ListEdge: Pager] = [:]
  var bookmark: Bookmark?
  var edited: EditedItem?
  /// The ids that a menu or a drop was last given, and the item that the drop was onto.
  var received: [Int]?
  var dropTarget: Int?
  /// Whether a lifted row leaves the list. If not, it is reordered in place.
  let dragsOut: Bool
  var allowsMoves = true
  var actionFailureCount = 0
  var sightings: Set<Sighting> = []
  /// The source of what the cells cost and of how long the frames are. With nil, nothing costs anything.
  var costs: SeededRandom?
  /// What showed after each step.
  var pictures: [String] = []

  /// Whether a seed has tables and paged sections too. A source tells its rows apart by id, so none may repeat.
  nonisolated static func hasAllKinds(seed: Int) -> Bool { seed % 4 == 1 && seed % 5 != 0 }

  init(seed: Int, hasCosts: Bool) {
    costs = hasCosts ? SeededRandom(seed: seed) : nil
    var random = SeededRandom(seed: ~seed)
    scale = [1, 2, 3].pick(&random)
    list = HeadlessList(width: size.width, height: size.height, scale: scale)
    data = ModelData(
      hasRepeats: seed % 5 == 0, hasBadSizes: seed % 3 == 0, hasAllKinds: Self.hasAllKinds(seed: seed))
    dragsOut = seed % 7 < 3
    list.axis = [.vertical, .vertical, .horizontal].pick(&random)
    list.layoutDirection = [.leftToRight, .rightToLeft].pick(&random)
    list.gravity = [.start, .start, .end].pick(&random)
    list.animation.curve = [.spring, .bouncy, .linear].pick(&random)
    list.animation.transition = [.fade, .slide, .slideAcross, .unfold].pick(&random)
    list.selectionMode = .multiple
    list.checksIdentity = true
    prepare(list)
    list.onActionFailure = { [unowned self] _ in actionFailureCount += 1 }
    for _ in 0..<3 { data.addSection(using: &random) }
    for index in data.sections.indices where !data.hasRepeats {
      data.sections[index].isControlled = .random(using: &random)
    }
    // An initializer runs no observer of its own properties.
    updateSources()
    list.sectionSpacing = [0, 7, 30].pick(&random)
    list.workingRange = [0, 1, 2].pick(&random)
    show(animated: true)
    list.settle()
  }

  func prepare(_ list: HeadlessList) {
    list.onDiagnostic = { _ in }
    list.measure(ModelItem.self) { [unowned self, isOwn = list === self.list] item, _ in
      if isOwn {
        measured[item.id, default: []].insert(length(of: item))
        spend()
      }
      return grown[item.id] ?? item.length
    }
  }

  /// Spends nothing, a little, most of a frame, or more than one.
  func spend() {
    guard var random = costs else { return }
    self.list.spend([0, 0.0002, 0.001, 0.004, 0.012, 0.02].pick(&random))
    costs = random
  }

  static func row(_ item: ModelItem) -> ListRow {
    item.usesOtherCell ? ListRow(Probe<Any>.self, item) : ListRow(Probe<ModelItem>.self, item)
  }

  /// Brings the list up to date with the data, in whichever way the app is describing it.
  func show(animated: Bool) {
    updateCount += 1
    if let time = list.engine.host?.time, time != updateTimes.last { updateTimes.append(time) }
    guard isObserving else {
      return list.show(animated: animated, { content(of: data.sections) }, completion: makeCompletion())
    }
    store.sections = data.sections
    store.revision += 1
  }

  @ListBuilder func content(of sections: [ModelSection]) -> ListContent {
    for section in sections {
      if section.isControlled { controlled(section) } else { describe(section) }
    }
  }

  @ListBuilder func describe(_ section: ModelSection) -> ListContent {
    let source = sources[section.id]?.paged
    if section.kind.isTable {
      responding(section.table(source: source, state: tableState(of: section.id)), id: section.id)
    } else {
      let rows = section.described(axis: list.axis, source: source, row: Self.row)
      responding(rows.configure(AnyObject.self) { [unowned self] _, _ in fire() }, id: section.id)
    }
  }

  private func tableState(of id: Int) -> TableState<ModelItem> {
    let state = tableStates[id] ?? TableState()
    tableStates[id] = state
    return state
  }

  /// Adds the modifiers that lists and tables share.
  private func responding<Section: ItemSection<ModelItem>>(_ section: Section, id: Int) -> Section {
    (dragsOut ? section.dragsOut() : section)
      .onAppear { [unowned self] in note(ItemKey($0.id, in: id), appears: true) }
      .onDisappear { [unowned self] in note(ItemKey($0.id, in: id), appears: false) }
      .onWorkingRange(
        enter: { [unowned self] in prefetched.insert(ItemKey($0.id, in: id)) },
        exit: { [unowned self] in prefetched.remove(ItemKey($0.id, in: id)) }
      )
      .onSelect { [unowned self] _ in fire() }
      .actions { _ in [RowAction("Nothing") {}] }
      .leadingActions { _ in RowAction("Nor this") {} }
      .onMove(
        carriesSelection: id % 2 == 0, allowing: { [unowned self] _ in allowsMoves },
        perform: { [unowned self] in move($0) }
      )
      .menu { [unowned self] items in RowAction("Note") { self.received = items.map(\.id) } }
      .typeToSelect { "\($0.id)" }
      .onDrop(of: ModelItem.self) { [unowned self] items, target in
        (received, dropTarget) = (items.map(\.id), target.id)
      }
  }

  func makeCompletion() -> () -> Void {
    completions.append(0)
    return { [unowned self, number = completions.count - 1] in
      completions[number] += 1
      fire()
    }
  }

  func perform(_ step: ModelStep) async throws(Violation) {
    var random = SeededRandom(seed: step.seed)
    let key = data.keys.randomElement(using: &random)
    let spot = ListPoint(
      x: .random(in: 0...size.width, using: &random), y: .random(in: 0...size.height, using: &random))
    data.sparesPagedRows = [.sweep, .dragOut, .reserve].contains(step.kind)
    defer { data.sparesPagedRows = false }
    switch step.kind {
    case .update, .plainUpdate: update(&random, animated: step.kind == .update)
    case .updateFromCallback: armed = { [unowned self] in update(&random, animated: step.seed % 2 == 0) }
    case .switchLayout:
      guard let index = data.sections.indices.randomElement(using: &random) else { return }
      data.sections[index].layout = ModelSection.Layout.allCases.pick(&random)
      show(animated: true)
    case .growCell: grow(&random)
    case .scroll: list.scroll(by: Self.distance(of: step))
    case .jump: list.scroll(by: [-1e9, -2_000, 900, 1e9].pick(&random))
    case .request, .animatedRequest:
      guard let key else { return }
      request(key, at: Self.alignment(of: step), animated: step.kind != .request)
    case .resize:
      size = ListSize(width: [200, 320, 501].pick(&random), height: [150, 400, 640].pick(&random))
      list.resize(width: size.width, height: size.height)
    case .inset:
      list.safeAreaInsets = ListInsets(
        top: [0, 20].pick(&random), leading: [0, 9].pick(&random), bottom: [0, 34].pick(&random))
    case .toggleScreen: list.isOnScreen = !list.isOnScreen || step.seed % 3 > 0
    case .tick: list.advance(by: [1.0 / 60, 0.1, 0.3].pick(&random))
    case .settle:
      list.isOnScreen = true
      endGestures()
      await settleWithLoads()
    case .select: list.selection = Set(data.keys.filter { _ in Int.random(in: 0..<8, using: &random) == 0 })
    case .tap: list.tap(at: spot, modifiers: [[], .shift, .control].pick(&random))
    case .key:
      list.press([.up, .down, .left, .right, .home, .end, .pageUp, .pageDown, .space, .escape].pick(&random))
    case .pan:
      list.pan(
        from: spot, by: .random(in: -200...200, using: &random), velocity: [0, -900, 900].pick(&random))
    case .lift: lift(at: spot)
    case .drag: list.drag(to: spot)
    case .drop: list.drop()
    case .replaceLoader: try await replaceLoader(&random)
    case .answerLoader: try await answerLoader(&random)
    case .save: try savePosition()
    case .restore: try await restorePosition()
    case .toggleObserving: toggleObserving()
    case .changeStore: try changeStore(&random)
    case .toggleController: toggleController(&random)
    case .updateController: try updateController(&random)
    case .beginEditing: if let key, await load(key) { try beginEditing(key) }
    case .endEditing: endEditing()
    case .setting: try changeSetting(&random)
    case .steer: steer(&random)
    case .feature: changeFeature(&random)
    case .reserve: try await reserveRoom(&random)
    case .editMode: list.isEditing.toggle()
    case .selectAll: if hasPagedSection { try selectAllWithUnloadedRows() } else { try selectAll() }
    case .sweep:
      // The band is checked by ids, and a source may drop the rows of a longer selection.
      if hasPagedSection && list.selectionCount > ModelSource.pageLimit { list.selection = [] }
      try sweep(to: spot, &random)
    case .dragOut: try dragOut(to: spot, &random)
    case .menu:
      guard let key, await load(key) else { return }
      if hasPagedSection {
        try await openMenuWithUnloadedRows(of: key, selectsAll: .random(using: &random))
      } else {
        try openMenu(of: key)
      }
    case .moveByKey:
      if hasPagedSection { try await moveByKeyAndReload(&random) } else { try moveByKey(&random) }
    case .typeName: if let key, await load(key) { try typeName(of: key) }
    case .hover: list.hover(at: step.seed % 4 == 0 ? nil : spot)
    case .disturbSource: try await disturbSource(&random)
    case .mendSources: mendSources()
    }
  }

  /// Cancels a drag and closes a swiped row. With neither under way, Escape would clear the selection.
  func endGestures() {
    cancelDrag()
    list.settle()
    if list.drawnViews.contains(where: { $0.content is SwipeButton }) { list.press(.escape) }
  }

  static func distance(of step: ModelStep) -> Double { Double(step.seed % 241 - 120) }
  static func alignment(of step: ModelStep) -> ScrollAlignment {
    [.start, .center, .end, .nearest][step.seed % 4]
  }

  func update(_ random: inout SeededRandom, animated: Bool) {
    for _ in 0..<[1, 1, 3].pick(&random) { data.edit(using: &random) }
    show(animated: animated)
  }

  private func grow(_ random: inout SeededRandom) {
    let views = list.drawnViews.filter { $0.identity?.isRemoved == false && $0.identity?.kind == nil }
    guard
      let id = (views.filter { !$0.placement.isNearby }.randomElement(using: &random)?.content as? ModelItem)?
        .id
    else { return }
    grown[id] = [10, 90, 300].pick(&random)
    for view in views where (view.content as? ModelItem)?.id == id {
      ((view.cell as? Probe<ModelItem>)?.context ?? (view.cell as? Probe<Any>)?.context)?.invalidateSize()
    }
  }

  private func fire() {
    armed.take()?()
  }

  private func note(_ key: ItemKey, appears: Bool) {
    let alternates = appears ? appeared.insert(key).inserted : appeared.remove(key) != nil
    if !alternates && !data.hasRepeats {
      eventFaults.append("\(key) \(appears ? "appeared" : "disappeared") twice")
    }
    fire()
  }

  private func move(_ move: ItemMove) {
    guard let from = data.sections.firstIndex(where: { AnyHashable($0.id) == move.item.section }),
      let to = data.sections.firstIndex(where: { AnyHashable($0.id) == move.destination })
    else { return }
    var items = data.sections[from].items
    if from == to { move.apply(to: &items) } else { move.apply(from: &items, to: &data.sections[to].items) }
    data.sections[from].items = items
    show(animated: true)
  }
}
