import ListwrightTesting

/// Where the model's sections lie along a list. It lays out every item in turn, from the definitions in the guides.
///
/// Which rows a list has measured far from the viewport is its own affair, so a layout is moved to meet one drawn frame.
struct ModelLayout {
  /// One section, without pinning.
  struct Section {
    var header: Span?
    var items: [Span]
    var footer: Span?
    var extent: Span

    /// Where the header and the footer are drawn if they are pinned: in `area`, as far as the section lets them be.
    func pinned(in area: Span) -> (header: Span?, footer: Span?) {
      let (first, last) = (header?.end ?? extent.start, footer?.start ?? extent.end)
      return (
        header.map { $0.starting(at: max($0.start, min(area.start, last - $0.length))) },
        footer.map { $0.starting(at: min($0.start, max(area.end - $0.length, first))) }
      )
    }
  }

  /// What a layout depends on, apart from the data.
  struct Surroundings {
    var axis: ListAxis
    /// The room across the list.
    var breadth: Double
    var sectionSpacing = 0.0
    var flowLineSpacing: Double?
  }

  /// Gives the length of a cell that sizes itself, which may be a header, from its content and its section's id.
  typealias Measure = (ModelItem, _ section: Int) -> Double

  private static let flowSpacing = 10.0
  private static let skeletonRow = ModelItem(id: -2, length: 0)

  private(set) var sections: [Section] = []

  /// The first section begins at `start`.
  init(_ data: [ModelSection], from start: Double, in surroundings: Surroundings, measure: Measure) {
    var end = start
    func take(_ length: Double) -> Span {
      end += length
      return Span(start: end - length, end: end)
    }
    for section in data {
      let origin = end
      let header = section.headerItem.map { take(measure($0, section.id)) }
      var padded = section
      padded.items += (0..<section.skeletonCount).map { _ in Self.skeletonRow }
      let (places, length) = Self.arrange(padded, in: surroundings) {
        $0 == Self.skeletonRow ? ModelSection.extraRowLength : measure($0, section.id)
      }
      let (items, first) = (places.prefix(section.items.count), take(length).start)
      if section.feature == .extraRows {
        // The trailing row follows the items, or else the empty row.
        let spacings: [ModelSection.Layout: Double] = [.list: 4, .grid: 4, .pattern: 6, .waterfall: 2]
        let spacing = spacings[section.layout] ?? 0
        _ = take(spacing + ModelSection.extraRowLength * (places.isEmpty ? 2 : 1))
      }
      let footer = section.footer.map(take)
      sections.append(
        Section(
          header: header, items: items.map { $0.moved(by: first) }, footer: footer,
          extent: Span(start: origin, end: end)))
      end += surroundings.sectionSpacing
    }
  }

  /// Moves everything so that one item starts at `start`.
  mutating func move(item: Int, inSection section: Int, to start: Double) {
    let distance = start - sections[section].items[item].start
    sections = sections.map {
      Section(
        header: $0.header?.moved(by: distance), items: $0.items.map { $0.moved(by: distance) },
        footer: $0.footer?.moved(by: distance), extent: $0.extent.moved(by: distance))
    }
  }

  /// Where the cards of a carousel lie across the list, when it is scrolled to `offset`.
  static func cards(of section: ModelSection, breadth: Double, offset: Double) -> [Span] {
    let (width, spacing) =
      section.layout == .carousel ? (90, 8) : section.layout == .freeCarousel ? (110, 4) : (breadth, 0.0)
    return section.items.indices.map {
      Span(start: 0, end: width).moved(by: Double($0) * (width + spacing) - offset)
    }
  }

  /// The items' spans from the start of the first, and the length that they take together.
  private static func arrange(
    _ section: ModelSection, in surroundings: Surroundings, measure: (ModelItem) -> Double
  ) -> (
    items: [Span], length: Double
  ) {
    let items = section.items
    func measured(_ row: [ModelItem]) -> [Double] {
      row.map { _ in row.map(measure).max() ?? 0 }
    }
    func band(_ length: Double) -> [Span] { items.map { _ in Span(start: 0, end: length) } }
    let spans: [Span]
    switch (section.layout, section.feature) {
    case (.list, _): spans = stack(items.map { [measure($0)] }, spacing: ModelSection.spacing)
    case (.fixedList, _): spans = stack(items.map { _ in [30] }, spacing: 0)
    case (.grid, _):
      let rows = lines(of: items, room: 3) { _ in 1 }
      spans = stack(rows.map(measured), spacing: ModelSection.spacing)
    case (.pattern, .columnSpans):
      let rows = lines(of: items, room: 3) { Double($0.id % 3 + 1) }
      spans = stack(rows.map(measured), spacing: 0)
    case (.pattern, _):
      let rows = lines(of: items, room: 3) { _ in 1 }.flatMap { group -> [[Double]] in
        [[50], measured(Array(group.dropFirst()))]
      }
      spans = stack(rows.filter { !$0.isEmpty }, spacing: 6)
    case (.flow, _):
      let isVertical = surroundings.axis == .vertical
      let rows = lines(of: items, room: surroundings.breadth + flowSpacing) {
        (isVertical ? $0.flowSize.width : $0.flowSize.height) + flowSpacing
      }
      spans = stack(
        rows.map { $0.map { isVertical ? $0.flowSize.height : $0.flowSize.width } },
        spacing: surroundings.flowLineSpacing ?? flowSpacing)
    case (.waterfall, .ownLayout):
      spans = items.indices.map { Span(start: 0, end: 70).moved(by: Double($0) * 35) }
    case (.waterfall, _):
      var ends = [0.0, 0.0]
      spans = items.map { item in
        let column = ends[1] < ends[0] ? 1 : 0
        let span = Span(start: ends[column], end: ends[column] + max(10, item.usedLength))
        ends[column] = span.end + 2
        return span
      }
    case (.compositional, _):
      let group =
        surroundings.axis == .vertical ? [(0, 120), (0, 60), (60, 120)] : [(0, 60), (60, 120), (60, 120.0)]
      let tiles = items.indices.map {
        Span(start: Double(group[$0 % 3].0), end: group[$0 % 3].1).moved(by: Double($0 / 3) * 125)
      }
      // A group that is not full takes its whole length.
      return (tiles, max(0, Double((items.count + 2) / 3) * 125 - 5))
    case (.carousel, _): spans = band(60)
    case (.freeCarousel, _): spans = band(70)
    case (.pager, _): spans = band(150)
    }
    return (spans, spans.map(\.end).max() ?? 0)
  }

  /// Gives each line as many items as fit.
  private static func lines(of items: [ModelItem], room: Double, need: (ModelItem) -> Double) -> [[ModelItem]]
  {
    var (lines, used): ([[ModelItem]], Double) = ([], .infinity)
    for item in items {
      if used + need(item) > room {
        lines.append([])
        used = 0
      }
      lines[lines.count - 1].append(item)
      used += need(item)
    }
    return lines
  }

  /// Puts lines one after another. A line is as long as its longest item, and the others are centred in it.
  private static func stack(_ lines: [[Double]], spacing: Double) -> [Span] {
    var start = 0.0
    return lines.flatMap { line in
      let longest = line.max() ?? 0
      defer { start += longest + spacing }
      return line.map { Span(start: 0, end: $0).moved(by: start + (longest - $0) / 2) }
    }
  }
}

extension HeadlessList.DrawnView {
  /// Whether the view shows an item of the present description, and some of it is in the viewport.
  @MainActor var isVisibleItem: Bool { isVisible && identity?.kind == nil && identity?.isRemoved == false }
}
