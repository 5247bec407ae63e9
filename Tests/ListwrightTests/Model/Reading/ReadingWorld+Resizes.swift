import ListwrightTesting

// The surroundings change.
extension ReadingWorld {
  func resize() throws(Violation) {
    try resize(to: ListSize(width: [280, 320, 501].pick(&random), height: [280, 400, 640].pick(&random)))
  }

  /// The insets are at the list's two ends, as a bar and a keyboard are.
  func changeInsets() throws(Violation) {
    let (start, end) = ([0, 20, 50.0].pick(&random), [0, 34, 120.0].pick(&random))
    try setInsets(
      isVertical ? ListInsets(top: start, bottom: end) : ListInsets(leading: start, trailing: end))
  }

  func switchLayout() throws(Violation) {
    guard let (section, _) = place(of: scene.drawnItems.randomElement(using: &random)) else {
      return
    }
    try setLayouts(
      data.sections.indices.map { $0 == section ? Self.layouts.pick(&random) : data.sections[$0].layout })
  }

  /// Changes the surroundings once or twice and then undoes that, often so near an end that it gets in the way.
  func goThereAndBack() throws(Violation) {
    if chance(2) {
      try scroll(by: 1e9)
      try scroll(by: -[1, 30].pick(&random))
    }
    let (oldSize, insets, layouts) = (size, list.safeAreaInsets, data.sections.map(\.layout))
    for _ in 0..<[1, 2].pick(&random) {
      if chance(2) { try resize() } else if chance(2) { try changeInsets() } else { try switchLayout() }
    }
    try setLayouts(layouts)
    try setInsets(insets)
    try resize(to: oldSize)
  }

  /// Goes to a card of a carousel, and then resizes the list or gives the section other layouts.
  func reshapeCarousel() throws(Violation) {
    guard let (index, _) = place(of: scene.shownItems.first) else { return }
    let carousels = ModelSection.Layout.allCases.filter(\.isCarousel)
    func change(to layout: ModelSection.Layout) throws(Violation) {
      try setLayouts(data.sections.indices.map { $0 == index ? layout : data.sections[$0].layout })
    }
    try change(to: carousels.pick(&random))
    let items = data.sections[index].items
    let card = (chance(3) ? items[items.count - 1] : items.pick(&random)).id
    if chance(2) {
      list.beginEditing(card, in: data.sections[index].id)
      try did(.beginEditing(item: card))
    } else {
      try pan()
    }
    if chance(2) { try resize() }
    if chance(2) {
      try change(to: Self.layouts.pick(&random))
      if chance(2) { try update { data.sections[index].items.insert(contentsOf: makeItems(2), at: 0) } }
      if chance(4) { try update { data.sections[index].items.removeAll { $0.id == card } } }
    }
    try change(to: carousels.pick(&random))
  }

  private func resize(to newSize: ListSize) throws(Violation) {
    guard newSize != size else { return }
    size = newSize
    list.resize(width: size.width, height: size.height)
    try did(.resize)
  }

  private func setInsets(_ insets: ListInsets) throws(Violation) {
    guard insets != list.safeAreaInsets else { return }
    list.safeAreaInsets = insets
    try did(.resize)
  }

  private func setLayouts(_ layouts: [ModelSection.Layout]) throws(Violation) {
    guard layouts != data.sections.map(\.layout) else { return }
    for (index, layout) in layouts.enumerated() { data.sections[index].layout = layout }
    show()
    try did(.switchLayout)
  }
}
