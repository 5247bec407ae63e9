import ListwrightTesting
import SeededRandom

struct ModelItem: Identifiable, Hashable {
  var id: Int
  var length: Double
  var version = 0
  var usesOtherCell = false

  /// Items with neighbouring ids are in one run.
  var run: Int { id / 4 }
  var isBad: Bool { !(length >= 0 && length.isFinite) }
  /// What the row measures as, with bad sizes replaced by the estimate.
  var usedLength: Double { isBad ? ModelSection.estimate : length }
  var flowSize: ListSize { ListSize(width: 20 + Double(id % 5) * 20, height: 30 + Double(id % 3) * 10) }
}

struct ModelSection: Equatable {
  enum Layout: CaseIterable {
    case list, fixedList, grid, pattern, flow, waterfall, compositional, carousel, freeCarousel, pager

    var isCarousel: Bool { [.carousel, .freeCarousel, .pager].contains(self) }
  }

  /// Where a section's rows come from, and whether they have columns.
  enum Kind: CaseIterable {
    case array, paged, table, pagedTable

    var isPaged: Bool { self == .paged || self == .pagedTable }
    var isTable: Bool { self == .table || self == .pagedTable }
  }

  /// Something that a section has as well as its layout. Each does nothing in a layout that it does not suit.
  enum Feature: CaseIterable {
    case loops, stickyBadges, columnSpans, ownLayout, extraRows
  }

  /// Tiles in two columns, of which the second starts lower.
  struct Bricks: CustomLayout {
    func frames(forItems count: Int, in container: LayoutContainer) -> [ListRect] {
      (0..<count).map { index in
        let (along, across) = (Double(index) * 35, Double(index % 2) * 60)
        return container.axis == .vertical ? rect(across, along, 60, 70) : rect(along, across, 70, 60)
      }
    }
  }

  static let estimate = 40.0
  static let headerEstimate = 44.0
  static let headerLengths: [Double?] = [nil, 20, 45]
  static let tableHeaderLength = 32.0
  static let spacing = 4.0
  static let extraRowLength = 30.0

  var id: Int
  var items: [ModelItem]
  var layout: Layout
  var header: Double?
  var footer: Double?
  var isPinned: Bool
  var isControlled = false
  var feature: Feature?
  var kind = Kind.array

  var headerItem: ModelItem? { header.map { ModelItem(id: -1, length: $0) } }

  var skeletonCount: Int {
    feature == .extraRows && [.list, .fixedList, .grid, .freeCarousel].contains(layout) ? id % 2 * 3 : 0
  }

  /// Gives up whatever the section's kind cannot have.
  mutating func fitKind() {
    if kind.isTable { (layout, header, isPinned, feature) = (.fixedList, Self.tableHeaderLength, true, nil) }
    guard kind.isPaged else { return }
    // The model's layout does not know which rows out of view are loaded, so no frame may depend on an item.
    if layout == .flow || layout == .waterfall { layout = .list }
    if feature != .loops { feature = nil }
  }

  /// The section as a list or a table over an array, with nothing to respond to the user.
  @MainActor @ListBuilder func plainContent(axis: ListAxis) -> ListContent {
    if kind.isTable {
      table(state: TableState())
    } else {
      described(axis: axis, row: ModelWorld.row)
    }
  }

  @MainActor func table(source: PagedSource<ModelItem>? = nil, state: TableState<ModelItem>) -> ListTable<
    ModelItem
  > {
    let name = ListColumn<ModelItem>("Id", \.id).width(min: 24)
    let version = ListColumn<ModelItem>("Version", \.version).width(min: 24)
    let table =
      if let source {
        ListTable(id, source: source, state: state, rowHeight: .fixed(30)) {
          name
          version
        }
      } else {
        ListTable(id, items: items, state: state, rowHeight: .fixed(30)) {
          name
          version
        }
      }
    return table.footer(footer.map { Title("\($0)") }, height: footer.map { .fixed($0) }, pinned: isPinned)
  }

  @MainActor func described(
    axis: ListAxis, source: PagedSource<ModelItem>? = nil, row: @escaping (ModelItem) -> ListRow
  ) -> ListSection<
    ModelItem, Never
  > {
    var section =
      (source.map { ListSection(id, source: $0, row: row) } ?? ListSection(id, items: items, row: row))
      .header(headerItem, height: .estimated(Self.headerEstimate), pinned: isPinned)
      .footer(footer.map { Title("\($0)") }, height: footer.map { .fixed($0) }, pinned: isPinned)
    switch feature {
    case .loops: section = section.loops()
    case .stickyBadges where !layout.isCarousel:
      section = section.stickyBadge(size: ListSize(width: 8, height: 8), runsBy: \.run) {
        ListRow(Title("\($0.id)"))
      }
    case .extraRows:
      let row = ListRow(Title("Extra")).height(.fixed(Self.extraRowLength))
      section = section.skeleton(count: skeletonCount) { row }.whenEmpty { row }.trailingRows {
        row.onSelect {}
      }
      .headerMenu { RowAction("Nothing") {} }
    case .columnSpans where layout == .pattern:
      return section.layout(.grid(columns: 3, height: .estimated(Self.estimate))).columnSpan { $0.id % 3 + 1 }
    case .ownLayout where layout == .waterfall: return section.layout(.custom(Bricks()))
    default: break
    }
    switch layout {
    case .list: return section.layout(.list(height: .estimated(Self.estimate), spacing: Self.spacing))
    case .fixedList: return section.layout(.list(height: .fixed(30)))
    case .grid:
      return section.layout(.grid(columns: 3, height: .estimated(Self.estimate), spacing: Self.spacing))
    case .pattern:
      return section.layout(
        .rows([.columns(1, height: .fixed(50)), .columns(2, height: .estimated(Self.estimate))], spacing: 6))
    case .flow:
      return section.layout(.flow()).itemSize(\.flowSize)
    case .waterfall:
      return section.layout(.waterfall(columns: 2, spacing: 2)).itemHeight { .fixed(max(10, $0.usedLength)) }
    case .compositional: return section.layout(Self.mosaic(axis))
    case .carousel:
      let width = LayoutDimension.absolute(90)
      return section.layout(.carousel(width: width, height: .fixed(60), spacing: 8, scrolling: .groupPaging))
    case .freeCarousel: return section.layout(.carousel(width: 110, height: .fixed(70), spacing: 4))
    case .pager:
      return section.layout(
        .carousel(width: .fractionalWidth(1), height: .fixed(150), scrolling: .groupPaging))
    }
  }

  private static func mosaic(_ axis: ListAxis) -> SectionLayout {
    .compositional(spacing: 5) {
      LayoutGroup.horizontal(
        width: axis == .vertical ? .fractionalWidth(1) : 120,
        height: axis == .vertical ? 120 : .fractionalHeight(1)
      ) {
        LayoutItem(width: .fractionalWidth(0.5))
        LayoutGroup.vertical(width: .fractionalWidth(0.5)) { LayoutItem(height: .fractionalHeight(0.5)) }
      }
    }
  }
}

/// The app's data, and random edits to it.
struct ModelData {
  var sections: [ModelSection] = [] {
    didSet {
      for index in sections.indices where sections[index].kind != .array { sections[index].fitKind() }
    }
  }
  /// Whether `edit` leaves the rows of paged sections alone, for a step that cannot wait until they are loaded.
  var sparesPagedRows = false
  let hasRepeats: Bool
  let hasBadSizes: Bool
  let hasAllKinds: Bool
  private var lastID = 0

  init(hasRepeats: Bool, hasBadSizes: Bool, hasAllKinds: Bool = false) {
    self.hasAllKinds = hasAllKinds
    self.hasRepeats = hasRepeats
    self.hasBadSizes = hasBadSizes
  }

  var keys: [ItemKey] { sections.flatMap { section in section.items.map { ItemKey($0.id, in: section.id) } } }

  mutating func addSection(using random: inout SeededRandom) {
    lastID += 1
    let id = hasRepeats && Int.random(in: 0..<6, using: &random) == 0 ? sections.first?.id ?? lastID : lastID
    let section = ModelSection(
      id: id, items: makeItems([0, 1, 3, 12, 60].pick(&random), using: &random),
      layout: ModelSection.Layout.allCases.pick(&random), header: ModelSection.headerLengths.pick(&random),
      footer: [nil, nil, 16].pick(&random), isPinned: .random(using: &random),
      kind: hasAllKinds ? ModelSection.Kind.allCases.pick(&random) : .array)
    sections.insert(section, at: .random(in: 0...sections.count, using: &random))
  }

  mutating func addPage(at edge: ListEdge, using random: inout SeededRandom) {
    if sections.isEmpty { return addSection(using: &random) }
    let page = makeItems([2, 15].pick(&random), using: &random)
    let index = edge == .start ? 0 : sections.count - 1
    sections[index].items.insert(contentsOf: page, at: edge == .start ? 0 : sections[index].items.count)
  }

  /// Makes one random edit.
  mutating func edit(using random: inout SeededRandom) {
    guard let index = sections.indices.randomElement(using: &random) else {
      return addSection(using: &random)
    }
    let original = sections
    defer {
      let changesPagedRows = sections.contains { new in
        new.kind.isPaged && new.items != original.first { $0.id == new.id }?.items
      }
      if sparesPagedRows && changesPagedRows { sections = original }
    }
    let count = sections[index].items.count
    let start = Int.random(in: 0...count, using: &random)
    let range = start..<min(count, start + [1, 1, 3, 20].pick(&random))
    switch Int.random(in: 0..<12, using: &random) {
    case 0, 1, 2:
      let items = makeItems(count > 150 ? 1 : [1, 2, 25].pick(&random), using: &random)
      sections[index].items.insert(contentsOf: items, at: start)
    case 3, 4: sections[index].items.removeSubrange(range)
    case 5:
      for item in range {
        sections[index].items[item].version += 1
        sections[index].items[item].length = length(using: &random)
      }
    case 6: for item in range { sections[index].items[item].usesOtherCell.toggle() }
    case 7: sections[index].header = ModelSection.headerLengths.pick(&random)
    case 8: if sections.count > 3 { sections.remove(at: index) } else { addSection(using: &random) }
    case 9:
      sections[index].items[range].shuffle(using: &random)
    case 10:
      let moved = Array(sections[index].items[range])
      sections[index].items.removeSubrange(range)
      let other = Int.random(in: sections.indices, using: &random)
      sections[other].items.insert(
        contentsOf: moved, at: .random(in: 0...sections[other].items.count, using: &random))
    default:
      sections.shuffle(using: &random)
    }
  }

  private mutating func makeItems(_ count: Int, using random: inout SeededRandom) -> [ModelItem] {
    (0..<count).map { _ in
      lastID += 1
      let id = hasRepeats ? Int.random(in: max(0, lastID - 8)...lastID, using: &random) : lastID
      return ModelItem(id: id, length: length(using: &random))
    }
  }

  private func length(using random: inout SeededRandom) -> Double {
    hasBadSizes && Int.random(in: 0..<6, using: &random) == 0
      ? [0, -10, .infinity].pick(&random) : [8, 25, 40, 40, 61, 130, 700].pick(&random)
  }
}

extension Array {
  func pick(_ random: inout SeededRandom) -> Element { self[.random(in: indices, using: &random)] }
}
