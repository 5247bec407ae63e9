extension SectionMaker {
  mutating func makeList(_ spec: ListSpec) -> any SectionGeometry {
    makeGrid(GridSpec(.count(1), spec.height, 0, spec.spacing, spec.insets), spansWidth: nil)
  }

  mutating func makeGrid(_ spec: GridSpec) -> any SectionGeometry {
    guard let columnSpan = input.columnSpan else { return makeGrid(spec, spansWidth: input.spansWidth) }
    let insets = pixelInsets(spec.insets)
    let lineSpacing = check.pixels.pixelCount(check.spacing(spec.lineSpacing))
    let columns = check.columns(spec.columns, spacing: spec.spacing, insets: insets)
    let shape = check.shape(columns, height: itemHeight(stated: spec.height), viewCount: check.itemCount)
    let plan = PackedRows(count: check.itemCount, shape: shape, lineSpacing: lineSpacing) { item in
      let span = input.spansWidth?(item) == true ? columns.count : columnSpan(item)
      if span < 1 {
        check.report(item: item, "The item spans \(span) columns, so it takes 1.", fix: "Give 1 or more.")
      }
      return (1...columns.count).clamping(span)
    }
    return makeSection(plan, lineSpacing: lineSpacing, isHeightUnstated: spec.height == nil, insets: insets)
  }

  /// Reports column spans in a layout that has columns and cannot join them. A list has nothing to join.
  mutating func reportUnlessGrid() {
    switch input.layout.resolved(in: input.container).form {
    case .grid, .list: break
    default: check.report("Only a grid has column spans, so they are left out.", fix: "Use a grid.")
    }
  }

  mutating func makeRows(_ spec: RowPatternSpec) -> any SectionGeometry {
    guard (1...LayoutLimit.groupSize).contains(spec.rows.count) else {
      let count: Int = spec.rows.count
      check.report("The pattern has \(count) rows, so a list is used.", fix: "Give it from 1 to 10,000 rows.")
      return makeList(ListSpec(height: nil, spacing: spec.lineSpacing, insets: spec.insets))
    }
    let insets: AxisInsets = pixelInsets(spec.insets)
    let lineSpacing: Int = check.pixels.pixelCount(check.spacing(spec.lineSpacing))
    let shapes: [RowShape] = spec.rows.map { row in
      let columns: Columns = check.columns(.count(row.columns), spacing: spec.spacing, insets: insets)
      return check.shape(columns, height: itemHeight(stated: row.height), viewCount: check.itemCount)
    }
    let plan = PatternRows(count: check.itemCount, shapes: shapes, lineSpacing: lineSpacing)
    let isHeightUnstated: Bool = spec.rows.allSatisfy { $0.height == nil }
    return makeSection(plan, lineSpacing: lineSpacing, isHeightUnstated: isHeightUnstated, insets: insets)
  }

  /// The height of the items, given the one that the layout states.
  func itemHeight(stated: ItemHeight?) -> ItemHeight {
    stated ?? input.preferredHeight ?? .unstated
  }

  /// Whether the items' lengths are guessed until they are measured, given whether the layout leaves them unstated.
  func guessesItems(isHeightUnstated: Bool) -> Bool {
    input.takesGuesses && isHeightUnstated && input.preferredHeight == nil
  }

  private mutating func makeGrid(_ spec: GridSpec, spansWidth: ((Int) -> Bool)?) -> any SectionGeometry {
    let insets: AxisInsets = pixelInsets(spec.insets)
    let lineSpacing: Int = check.pixels.pixelCount(check.spacing(spec.lineSpacing))
    let columns: Columns = check.columns(spec.columns, spacing: spec.spacing, insets: insets)
    let height: ItemHeight = itemHeight(stated: spec.height)
    let shape: RowShape = check.shape(columns, height: height, viewCount: check.itemCount)
    guard let spansWidth, columns.count > 1 else {
      let plan = EvenRows(count: check.itemCount, shape: shape, lineSpacing: lineSpacing)
      return makeSection(plan, lineSpacing: lineSpacing, isHeightUnstated: spec.height == nil, insets: insets)
    }
    let plan = SpannedRows(
      count: check.itemCount, shape: shape,
      fullWidthShape: check.shape(columns.merged, height: height, viewCount: check.itemCount),
      lineSpacing: lineSpacing, spansWidth: spansWidth)
    return makeSection(plan, lineSpacing: lineSpacing, isHeightUnstated: spec.height == nil, insets: insets)
  }

  private mutating func makeSection<Plan: RowPlan>(
    _ plan: Plan, lineSpacing: Int, isHeightUnstated: Bool, insets: AxisInsets
  )
    -> any SectionGeometry
  {
    let decorations: SectionDecorations = presetDecorations(insets: insets)
    let rowHeights: RowHeightPolicy = isHeightUnstated ? .open : .overridable
    return makeSection(
      RowArrangement(
        plan, lineSpacing: lineSpacing, rowHeights: rowHeights,
        guesses: guessesItems(isHeightUnstated: isHeightUnstated), check: check), in: decorations)
  }
}
