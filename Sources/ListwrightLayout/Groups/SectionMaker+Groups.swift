extension SectionMaker {
  mutating func makeCompositional(_ spec: CompositionalSpec) -> any SectionGeometry {
    var insets: AxisInsets = check.insets(spec.insets)
    let boundaries: [BoundaryView] = boundaryViews(spec.boundaries, insets: &insets)
    guard
      let template = makeTemplate(
        of: spec.group, insets: insets, isOrthogonal: spec.scrolling != nil)
    else {
      return makeFallback()
    }
    let spacing: Double = check.spacing(spec.spacing)
    let rules: FlowRules? =
      spec.scrolling == nil ? wrappingRules(spec.group, template, spacing: spacing, insets: &insets) : nil
    var decorations = SectionDecorations(insets: insets, appliesInsets: check.itemCount > 0, check: check)
    for boundary in boundaries { decorations.add(boundary) }
    addHeaderAndFooter(to: &decorations)
    addBackgrounds(spec.backgrounds, to: &decorations)
    if let rules { return makeSection(FlowArrangement(rules, check: check), in: decorations) }
    let groups: GroupArrangement = makeGroups(
      template, spacing: spacing, insets: insets, scrolling: spec.scrolling)
    guard groups.overhang < LayoutLimit.overhang else {
      check.report(
        "An item or a badge lies 10,000 points or more outside its group, so a list is used.",
        fix: "Make the group large enough to hold it.")
      return makeFallback()
    }
    return makeSection(groups, in: decorations)
  }

  mutating func makeCarousel(_ spec: CarouselSpec) -> any SectionGeometry {
    let insets: AxisInsets = pixelInsets(spec.insets)
    // A carousel turns with the list, so its "width" is a breadth.
    let breadth: Double = spec.width.points(
      in: ListSize(width: check.containerSize.breadth, height: check.containerSize.length))
    let height: CheckedLength = check.length(
      of: itemHeight(stated: spec.height), itemBreadth: breadth.clampedLength, viewCount: 1)
    var across: LayoutDimension = spec.width
    if check.axis == .horizontal, case .fractionalWidth(let part) = across {
      across = .fractionalHeight(part)
    }
    if check.axis == .horizontal, case .fractionalHeight(let part) = spec.width {
      across = .fractionalWidth(part)
    }
    let points: Double = max(height.points, .leastNormalMagnitude)
    let along: LayoutDimension = height.isEstimated ? .estimated(points) : .absolute(points)
    let item: LayoutItem =
      check.axis == .vertical
      ? LayoutItem(width: across, height: along) : LayoutItem(width: along, height: across)
    guard let template = makeTemplate(of: item, insets: insets, isOrthogonal: true) else {
      return makeFallback()
    }
    let spacing: Double = check.pixels.nearest(check.spacing(spec.spacing))
    let decorations: SectionDecorations = presetDecorations(insets: insets)
    var cards: GroupArrangement = makeGroups(
      template, spacing: spacing, insets: insets, scrolling: spec.scrolling, stretchesItems: true)
    cards.guessesLength = guessesItems(isHeightUnstated: spec.height == nil)
    return makeSection(cards, in: decorations)
  }

  /// The template of a group. If the group cannot be laid out, this reports why and returns nil.
  private mutating func makeTemplate(of group: LayoutItem, insets: AxisInsets, isOrthogonal: Bool)
    -> GroupTemplate?
  {
    // Only the insets across the direction in which the groups repeat are taken off.
    var container: AxisSize = check.containerSize
    if isOrthogonal {
      container.length = max(0, container.length - insets.start - insets.end)
    } else {
      container.breadth = (container.breadth - insets.near - insets.far).clampedLength
    }
    var maker = TemplateMaker(supplementaries: input.supplementaries, check: check)
    maker.breadthLimit = container.breadth
    maker.template.room.breadth = isOrthogonal ? 0 : container.breadth
    do {
      try maker.add(group, in: container)
      check = maker.check
      return maker.template
    } catch {
      check.report(error.cause + ", so a list is used.", fix: error.fix)
      return nil
    }
  }

  private func makeGroups(
    _ template: GroupTemplate, spacing: Double, insets: AxisInsets, scrolling: OrthogonalScrolling?,
    stretchesItems: Bool = false
  ) -> GroupArrangement {
    var (near, far): (Double, Double) = (insets.near, insets.far)
    if scrolling == .groupPagingCentered {
      let group: GroupNode.Metrics = template.nodes[0].metrics.across
      near = check.pixels.nearest(max(0, check.containerSize.breadth - group.size - group.margins) / 2)
      far = max(0, check.containerSize.breadth - group.size - group.margins - near)
    }
    let track: GroupArrangement.Track? = scrolling.map {
      GroupArrangement.Track(
        scrolling: $0, farInset: far, breadth: check.containerSize.breadth, stretchesItems: stretchesItems,
        loops: input.loops)
    }
    return GroupArrangement(template, spacing: spacing, side: near, track: track, check: check)
  }

  /// The rules of an equivalent flow, if the group is a row that repeats one cell of estimated breadth for as
  /// long as it fits. Otherwise nil.
  ///
  /// How many cells such a row holds depends on their measurements, so a fixed template cannot describe it.
  private func wrappingRules(
    _ group: LayoutItem, _ template: GroupTemplate, spacing: Double, insets: inout AxisInsets
  ) -> FlowRules? {
    let row: GroupNode = template.nodes[0]
    guard case .group(_, .toFit, _, let items) = group.content, items.count == 1, items[0].content == .cell,
      row.direction == .across, !row.metrics.across.isEstimated, template.nodes[1].metrics.across.isEstimated,
      template.badges.isEmpty
    else { return nil }
    let cell: GroupNode = template.nodes[1]
    let (along, across): (GroupNode.Metrics, GroupNode.Metrics) = (cell.metrics.along, cell.metrics.across)
    let breadth: Double = max(0, row.innerSize.breadth - across.margins)
    var defaultFitting: Fitting = cell.fitting
    defaultFitting.breadthLimit = breadth
    defaultFitting.size.breadth = min(defaultFitting.size.breadth, breadth)
    let outer: GroupNode.Metrics = row.metrics.along
    let before: Double = max(
      0, outer.marginBefore.minimum + outer.insetBefore + along.marginBefore.minimum + along.insetBefore)
    let rowLength: Double = (outer.isEstimated ? along.size + along.margins : outer.size) + outer.margins
    let after: Double = max(0, rowLength - before - defaultFitting.size.length)
    insets.start += before
    insets.end += after
    let side: Double = row.metrics.across.marginBefore.minimum + row.metrics.across.insetBefore
    return FlowRules(
      defaultFitting: defaultFitting, lineSpacing: after + spacing + before,
      itemSpacing: row.spacing.minimum + across.margins,
      side: insets.near + side + across.marginBefore.minimum,
      breadth: breadth, alignment: row.spacing.isFlexible ? .justified : .leading,
      itemPosition: along.marginBefore.isFlexible ? 1 / Double(along.flexibleMargins) : 0)
  }
}
