import ListwrightTesting

// The app changes its data. Most edits are aimed at the rows in view, where they can do harm.
extension ReadingWorld {
  static let layouts = ModelSection.Layout.allCases + [.list, .list, .list, .list, .grid]

  func makeItems(_ count: Int) -> [ModelItem] {
    (0..<count).map { _ in
      lastID += 1
      return ModelItem(id: lastID, length: [8, 25, 40, 40, 40, 44, 61, 61, 130, 130, 280, 700].pick(&random))
    }
  }

  func makeSection() -> ModelSection {
    lastID += 1
    return ModelSection(
      id: lastID, items: makeItems([4, 20, 40].pick(&random)), layout: Self.layouts.pick(&random),
      header: ModelSection.headerLengths.pick(&random), footer: [nil, nil, 16].pick(&random),
      isPinned: chance(2))
  }

  func place(of item: Int?) -> (section: Int, index: Int)? {
    for (section, described) in data.sections.enumerated() {
      if let index = described.items.firstIndex(where: { $0.id == item }) { return (section, index) }
    }
    return nil
  }

  func update(_ edit: () -> Void) throws(Violation) {
    edit()
    show(animated: !chance(3))
    try did(.update(.description), settles: !chance(4))
  }

  func updateOffScreen() throws(Violation) {
    list.isOnScreen = false
    editNearView()
    show()
    list.isOnScreen = true
    try did(.update(.description))
  }

  func editNearView() {
    guard let (section, index) = place(of: scene.drawnItems.randomElement(using: &random)) else {
      return data.sections.append(makeSection())
    }
    switch Int.random(in: 0..<8, using: &random) {
    case 0, 1, 2:
      data.sections[section].items.insert(contentsOf: makeItems([1, 2, 7].pick(&random)), at: index)
    case 3:
      grown[data.sections[section].items[index].id] = nil
      data.sections[section].items[index].length = [20, 100, 900].pick(&random)
    case 4: addAtBothEnds()
    case 5: data.sections[section].items.remove(at: index)
    default: data.edit(using: &random)
    }
  }

  func addAtBothEnds() {
    guard let last = data.sections.indices.last else { return }
    data.sections[0].items.insert(contentsOf: makeItems(2), at: 0)
    data.sections[last].items += makeItems(2)
  }

  /// Puts a new item before each one in view, so that no two of them can both stay still.
  func spreadShown() {
    for item in scene.drawnItems.prefix(12) {
      guard let (section, index) = place(of: item) else { continue }
      data.sections[section].items.insert(contentsOf: makeItems(1), at: index)
    }
  }

  func resort() {
    let reverses = chance(2)
    for index in data.sections.indices {
      if reverses {
        data.sections[index].items.reverse()
      } else {
        data.sections[index].items.shuffle(using: &random)
      }
    }
  }

  func removeShown() {
    let shown = scene.drawnItems
    let removed = shown.prefix([1, 2, 3, shown.count].pick(&random))
    if chance(3), let (section, index) = place(of: shown.first) {
      data.sections[section].items.insert(contentsOf: makeItems(5), at: index)
    }
    for index in data.sections.indices { data.sections[index].items.removeAll { removed.contains($0.id) } }
  }

  /// Moves the first rows in view, or all of them, to an end of their section or into a new one.
  func moveShown() {
    let shown = scene.drawnItems
    guard let (section, index) = place(of: shown.first) else { return }
    let range = index..<min(data.sections[section].items.count, index + [1, 2, shown.count].pick(&random))
    let moved = Array(data.sections[section].items[range])
    data.sections[section].items.removeSubrange(range)
    guard chance(4) else {
      return data.sections[section].items.insert(
        contentsOf: moved, at: chance(2) ? 0 : data.sections[section].items.count)
    }
    var split = data.sections[section]
    lastID += 1
    (split.id, split.items) = (lastID, moved)
    data.sections.insert(split, at: section + 1)
  }

  func growCell(_ item: Int?) throws(Violation) {
    guard let item, let (section, _) = place(of: item) else { return }
    let cell = list.cell(for: item, in: data.sections[section].id)
    grown[item] = [10, 90, 200, 500].pick(&random)
    ((cell as? Probe<ModelItem>)?.context ?? (cell as? Probe<Any>)?.context)?.invalidateSize(
      animated: chance(2))
    try did(.update(.cellSize))
  }
}
