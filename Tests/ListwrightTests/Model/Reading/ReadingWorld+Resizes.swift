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
    guard let (section, _) = place(of: scene.items(in: .viewport).randomElement(using: &random)) else {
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
