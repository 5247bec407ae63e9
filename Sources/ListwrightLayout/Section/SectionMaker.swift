/// Makes one section's geometry from its input. Each layout adds its part in an extension.
struct SectionMaker {
  let input: LayoutInput
  let previous: (any SectionGeometry)?
  let surviving: [SurvivingRun]
  var check: LayoutCheck

  mutating func makeGeometry() -> any SectionGeometry {
    switch input.layout.resolved(in: input.container).form {
    case .list(let spec): return makeList(spec)
    case .grid(let spec): return makeGrid(spec)
    case .rows(let spec): return makeRows(spec)
    case .waterfall(let spec): return makeWaterfall(spec)
    case .carousel(let spec): return makeCarousel(spec)
    case .flow(let spec): return makeFlow(spec)
    case .compositional(let spec): return makeCompositional(spec)
    case .custom(let spec): return makeCustom(spec)
    case .adaptive:
      check.report(
        "Adaptive layouts are nested more than 32 deep, so a list is used.",
        fix: "Return a layout that is not adaptive.")
      return makeFallback()
    }
  }

  /// A self-sizing list, which can show anything.
  mutating func makeFallback() -> any SectionGeometry {
    makeList(ListSpec(height: nil, spacing: 0, insets: .zero))
  }

  mutating func makeSection<Items: ItemArrangement>(_ items: Items, in decorations: SectionDecorations)
    -> any SectionGeometry
  {
    var decorations = decorations
    for (index, view) in input.supplementaries.enumerated() where view.place == .onLine {
      addLine(for: view, at: index, to: &decorations)
    }
    return ArrangedSection(items, in: decorations, check: check, previous: previous, surviving: surviving)
  }

  /// A line is spaced as a list's rows are. Unless it states a height it is measured, with theirs as its estimate.
  private mutating func addLine(
    for view: LayoutInput.Supplementary, at index: Int, to decorations: inout SectionDecorations
  ) {
    var (estimate, spacing): (ItemHeight, Double) = (.unstated, 0)
    switch input.layout.form {
    case .list(let spec):
      if case .fixed(let length) = spec.height { estimate = .estimated(length) }
      spacing = spec.spacing
    case .grid(let spec), .waterfall(let spec): spacing = spec.lineSpacing
    case .rows(let spec): spacing = spec.lineSpacing
    default: break
    }
    let breadth: Double = check.pixels.nearest(decorations.itemsBreadth)
    let height: CheckedLength = check.length(
      of: view.height ?? view.preferredHeight ?? estimate, itemBreadth: breadth, viewCount: 1)
    let size = AxisSize(length: check.pixels.nearestVisible(height.points), breadth: breadth)
    decorations.add(
      SectionDecorations.Line(
        kindIndex: index, kind: view.kind, fitting: Fitting(size: size, measuresLength: height.isEstimated),
        spacing: check.pixels.nearest(spacing.clampedLength), size: size), followsItems: input.count > 0)
  }

  /// Checks insets and rounds them to whole pixels, as the lists, grids, waterfalls and carousels need.
  mutating func pixelInsets(_ insets: ListInsets) -> AxisInsets {
    let checked: AxisInsets = check.insets(insets)
    let pixels: PixelGrid = check.pixels
    return AxisInsets(
      start: pixels.nearest(checked.start), end: pixels.nearest(checked.end),
      near: pixels.nearest(checked.near), far: pixels.nearest(checked.far))
  }

  /// The decorations of a list, a grid, a waterfall or a carousel: the insets, a header, a footer, and a
  /// background that covers only the items.
  mutating func presetDecorations(insets: AxisInsets) -> SectionDecorations {
    var decorations = SectionDecorations(insets: insets, appliesInsets: check.itemCount > 0, check: check)
    addHeaderAndFooter(to: &decorations)
    addItemBackground(to: &decorations, near: insets.near, far: insets.far)
    return decorations
  }

  /// Places a supplied header and footer at full breadth, unless they have a place already.
  mutating func addHeaderAndFooter(to decorations: inout SectionDecorations, flow: ResolvedFlowMetrics? = nil)
  {
    for (index, view) in input.supplementaries.enumerated() where !decorations.hasView(at: index) {
      let isHeader: Bool = view.kind == .header
      guard isHeader || view.kind == .footer else { continue }
      let stated: ItemHeight? = (isHeader ? flow?.headerHeight : flow?.footerHeight) ?? view.height
      let height: CheckedLength = check.length(
        of: stated ?? view.preferredHeight ?? .unstated, itemBreadth: check.containerSize.breadth,
        viewCount: 1)
      if flow != nil && stated == .fixed(0) { continue }
      // A flow leaves sizes as they were written, as UIKit does.
      let size: AxisSize =
        flow == nil
        ? AxisSize(
          length: check.pixels.nearestVisible(height.points),
          breadth: check.pixels.nearest(check.containerSize.breadth))
        : AxisSize(length: height.points, breadth: check.containerSize.breadth)
      var along = Attachment(inside: isHeader ? 0 : 1)
      along.moveOutside()
      decorations.add(
        BoundaryView(
          kindIndex: index, kind: view.kind, fitting: Fitting(size: size, measuresLength: height.isEstimated),
          along: along, availableBreadth: size.breadth, isPinned: view.isPinned ?? false,
          guessedLength: input.takesGuesses && (stated ?? view.preferredHeight) == nil ? size.length : nil))
    }
  }

  func addItemBackground(to decorations: inout SectionDecorations, near: Double, far: Double) {
    guard check.itemCount > 0, let index = kindIndex(of: .background) else { return }
    let insets = AxisInsets(start: 0, end: 0, near: near, far: far)
    decorations.add(SectionDecorations.Background(kindIndex: index, coversItemsOnly: true, insets: insets))
  }

  /// The index of a kind among the supplementaries that the section supplies, or nil if it is not supplied.
  func kindIndex(of kind: SupplementaryKind) -> Int? {
    input.supplementaries.firstIndex { $0.kind == kind }
  }
}

extension LayoutInput {
  /// Lays the section out, keeping from `previous` the measurements that are still good estimates.
  ///
  /// `surviving` is ascending by `new`.
  ///
  /// - Complexity: O(1) in the number of items, plus the measurements kept. It is linear where a layout
  ///   reads one of the closures, none of which is kept or called later.
  package func makeGeometry(previous: (any SectionGeometry)?, surviving: [SurvivingRun])
    -> any SectionGeometry
  {
    let earlier = (previous as? StickyBadgeSection)?.base ?? previous
    let skeleton = supplementaries.indices.filter { supplementaries[$0].place == .asItem }
    let padded = skeleton.isEmpty ? self : addingItems(skeleton.count)
    var maker = SectionMaker(
      input: padded, previous: (earlier as? SkeletonSection)?.base ?? earlier, surviving: surviving,
      check: LayoutCheck(padded))
    if columnSpan != nil { maker.reportUnlessGrid() }
    var geometry = maker.makeGeometry()
    if !skeleton.isEmpty { geometry = SkeletonSection(geometry, itemCount: count, kinds: skeleton) }
    return stickyBadge.map { StickyBadgeSection(geometry, badge: $0, count: count, check: &maker.check) }
      ?? geometry
  }

  /// The same section with more items after its own, about which the closures are not asked.
  private func addingItems(_ extra: Int) -> LayoutInput {
    var padded = self
    (padded.count, padded.loops) = (count + extra, false)
    padded.itemSize = itemSize.map { size in { $0.index < count ? size($0) : nil } }
    padded.spansWidth = spansWidth.map { spans in { $0 < count && spans($0) } }
    padded.itemHeight = itemHeight.map { height in { $0 < count ? height($0) : nil } }
    padded.columnSpan = columnSpan.map { span in { $0 < count ? span($0) : 1 } }
    return padded
  }
}
