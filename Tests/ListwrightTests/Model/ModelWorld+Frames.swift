import ListwrightTesting

// Where items are, by the drawn frames and by the model's own heights.
extension ModelWorld {
  var viewportLength: Double { list.axis == .vertical ? size.height : size.width }

  /// Where a frame starts and ends along the list, from the viewport's start.
  func span(of frame: ListRect) -> Span {
    list.axis == .vertical ? Span(start: frame.y, end: frame.maxY) : horizontalSpan(of: frame)
  }

  /// The length of a cell that has been measured as it is now.
  func length(of item: ModelItem) -> Double { grown[item.id] ?? item.usedLength }

  /// The model's layout, moved to meet the first item in view of a list that is at rest.
  ///
  /// - Parameter measure: Gives the length of a cell. By default every cell counts as measured.
  func layout(in list: HeadlessList, measure: ModelLayout.Measure? = nil) -> ModelLayout {
    let surroundings = ModelLayout.Surroundings(
      axis: list.axis, breadth: breadthInsideInsets, sectionSpacing: list.sectionSpacing,
      flowLineSpacing: list.flowDefaults.lineSpacing)
    let unloaded = list === self.list ? unloadedIDs : []
    var layout = ModelLayout(
      data.sections, from: startInset - list.offset, in: surroundings
    ) { [self] item, section in
      // A placeholder keeps the estimate.
      unloaded.contains(item.id) ? ModelSection.estimate : measure?(item, section) ?? length(of: item)
    }
    let views = list.drawnViews
    let near =
      views.first(where: \.isVisibleItem)
      ?? views.first { $0.identity?.kind == nil && $0.cell !== edited?.cell }
    if let near, let (section, item) = near.identity?.order {
      layout.move(item: item, inSection: section, to: span(of: near.frame).start)
    }
    return layout
  }

  /// Where every item lies in a list that is at rest, by key. It is exact in and near the viewport.
  func restingSpans(in list: HeadlessList, measure: ModelLayout.Measure? = nil) -> [ItemKey: Span] {
    Dictionary(zip(data.keys, layout(in: list, measure: measure).sections.flatMap(\.items))) { first, _ in
      first
    }
  }

  /// Each item that the model puts in the viewport is drawn there, and no item is drawn anywhere else.
  func checkFrames(_ views: [View]) throws(Violation) {
    let drawn = Dictionary(
      views.filter(\.isVisibleItem).compactMap { view in view.identity?.order.map { ([$0, $1], view.frame) } }
    ) { first, _ in first }
    let viewport = Span(start: 0, end: viewportLength)
    for (index, (section, placed)) in zip(data.sections, layout(in: list).sections).enumerated() {
      let cards = cardsInView(of: section)
      for (position, expected) in placed.items.enumerated() {
        let actual = drawn[[index, position]].map(span)
        let isDue = expected.overlap(with: viewport) > Span.tolerance && cards?.contains(position) != false
        try require(
          actual.map { max(abs($0.start - expected.start), abs($0.end - expected.end)) < 0.01 } ?? !isDue,
          actual == nil ? "no gap" : "the settled scene is right",
          "item \(position) of section \(index), a \(section.layout), is at \(String(describing: actual)), not \(expected)"
        )
      }
    }
  }

  /// The cards that a carousel has inside the insets, leaving out any that a loop brings round. It is nil for other layouts.
  private func cardsInView(of section: ModelSection) -> [Int]? {
    guard section.layout.isCarousel else { return nil }
    // An id that sections share names only one of them.
    guard data.sections.count(where: { $0.id == section.id }) == 1,
      let offset = list.carouselOffset(in: section.id)
    else { return [] }
    let cards = ModelLayout.cards(of: section, breadth: breadthInsideInsets, offset: offset)
    return cards.indices.filter {
      cards[$0].overlap(with: Span(start: 0, end: breadthInsideInsets)) > Span.tolerance
    }
  }

  private func horizontalSpan(of frame: ListRect) -> Span {
    list.layoutDirection == .leftToRight
      ? Span(start: frame.x, end: frame.maxX)
      : Span(start: size.width - frame.maxX, end: size.width - frame.x)
  }
}
